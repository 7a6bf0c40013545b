// What a new board starts from.
import { addDays, dayAt } from '../../../src/core/days.js';
import type { RankBy } from '../../../src/core/rules.js';
import type { Settings } from '../../src/config/board.js';
import type { GameForm } from '../../src/desk/game-forms.js';
import type { Form } from './form.js';

const CAMPAIGN_DAYS = 14;

/** Rules that suit a short visit, and a score that a first try can reach. */
const CAMPAIGNS: Partial<Record<string, { options: Settings['options']; score: number }>> = {
  2048: { options: { timeLimit: 90 }, score: 500 },
  'ball-pool': { options: { timeLimit: 90 }, score: 500 },
  'triple-tiles': { options: { level: 3, timeLimit: 90 }, score: 300 },
  sudoku: { options: { difficulty: 'easy' }, score: 600_000 },
  reversi: { options: { level: 1, opening: 'varied' }, score: 33 },
};

const DAILIES: Partial<Record<string, Settings['options']>> = {
  'triple-tiles': { level: 4 },
  reversi: { opening: 'varied' },
};

const LOOKS_OF_EVERY_GAME =
  /^((--)?(arcade-)?(accent|background|text|font|radius)|theme|lang|sound|hints)$/;

export const USUAL_GOALS: Record<RankBy, number> = { score: 500, time: 300_000, moves: 100 };

/** The same rewards with goals of another kind, each harder than the one before. */
export function withGoals(
  rewards: Settings['rewards'],
  rankBy: RankBy,
  first = USUAL_GOALS[rankBy],
): Settings['rewards'] {
  return rewards.map((tier, place) => ({
    ...tier,
    score: Math.ceil(rankBy === 'score' ? first * (place + 1) : first / (place + 1)),
  }));
}

/** The same board with another game. What only fits the old game goes, as do goals that were only suggested. */
export function withGame(
  { settings, rankBy }: Pick<Form, 'settings' | 'rankBy'>,
  game: GameForm,
): Settings {
  const { seed, seats, look, rewards } = settings;
  const [before, after] = [settings.game, game.id].map((id) => CAMPAIGNS[id]);
  const keepsGoals = rankBy === game.rankBy && rewards[0]?.score !== before?.score;
  return {
    ...settings,
    game: game.id,
    options: (seats === 1 && (seed === 'daily' ? DAILIES[game.id] : after?.options)) || {},
    rankBy: undefined,
    look: Object.fromEntries(
      Object.entries(look).filter(([name]) => LOOKS_OF_EVERY_GAME.test(name)),
    ),
    rewards: keepsGoals ? rewards : withGoals(rewards, game.rankBy, after?.score),
  };
}

export function startOf(kind: string): Settings {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const today = dayAt(Date.now(), timeZone);
  const daily: Settings = {
    game: '2048',
    options: {},
    seed: 'daily',
    every: 'day',
    timeZone,
    attempts: 1,
    seats: 1,
    graceSeconds: 10,
    replays: true,
    readersOnly: false,
    look: {},
    rewards: [],
    entry: [],
  };
  if (kind === 'daily') return daily;
  if (kind === 'match')
    return { ...daily, game: 'reversi', seed: 'random', seats: 2, attempts: 'unlimited' };
  const { options, score } = CAMPAIGNS['ball-pool']!;
  return {
    ...daily,
    game: 'ball-pool',
    options,
    seed: 'random',
    attempts: 3,
    opens: today,
    closes: addDays(today, CAMPAIGN_DAYS),
    look: { skin: 'fruit' },
    rewards: [{ tier: 0, score }],
  };
}

export function copyOf(settings: Settings, title: string): Settings {
  const rewards = settings.rewards.map((reward, tier) => ({ ...reward, tier }));
  const undated = { opens: undefined, closes: undefined, puzzles: undefined };
  return { ...settings, ...undated, rewards, title: `${title.slice(0, 190)} (copy)` };
}

/** The end of a link for a title, such as `spring-bake`, which no other board has. */
export function nameFor(title: string, taken?: Set<string>): string {
  const letters = title
    .normalize('NFKD')
    .replace(/\p{M}|['’]/gu, '')
    .toLowerCase()
    .replaceAll('ß', 'ss');
  const stem =
    letters
      .replace(/[^a-z\d]+/g, '-')
      .slice(0, 50)
      .replace(/^-|-$/g, '') || 'game';
  let name = stem;
  for (let number = 2; taken?.has(name); number++) name = `${stem}-${number}`;
  return name;
}
