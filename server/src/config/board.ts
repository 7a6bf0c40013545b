import { setImmediate } from 'node:timers/promises';
import type { Controller } from '../../../src/core/controller.js';
import { addDays, isDay, startOfDay, type Day, type Zone } from '../../../src/core/days.js';
import { plainWord } from '../../../src/core/option.js';
import type { GameTypes, RankBy } from '../../../src/core/rules.js';
import { messageOf, quote } from '../../../src/core/values.js';
import type { Games } from '../games.js';
import { firstDayOf, type Period } from '../periods.js';
import { SECOND_MS } from '../time.js';
import { Fault } from './fault.js';
import { readLook, type Look } from './look.js';
import { seatedOptions, USUAL_MOVE_SECONDS } from './match.js';
import { fixedPartsOf, withoutPosition } from './puzzle.js';
import type { BoardFields, Question } from './schema.js';
import { tagOf } from './tags.js';

/** Every rule option in canonical form, but for the seed. */
export type RuleOptions = Record<string, unknown> & { timeLimit?: number };

export interface Tier {
  /** The number under which its codes are kept. It is its place in the list unless it is set. */
  tier: number;
  score: number;
  label?: string | undefined;
  codes: string[];
}

/** The rules of one date: the board's, with the puzzle's position. */
export interface Puzzle {
  options: RuleOptions;
  variant: string;
  fixedParts: string[];
}

/** A board as it would be written in a config, with its defaults and without its codes. */
export type Settings = Omit<BoardFields, 'seed' | 'attempts' | 'reward' | 'rewards'> & {
  seed: string;
  attempts: number | 'unlimited';
  rewards: Omit<Tier, 'codes'>[];
};

/** A board of the config or the desk, checked. Times are milliseconds since 1970. */
export interface BoardConfig {
  name: string;
  title: string | undefined;
  description: string | undefined;
  look: Look;
  game: string;
  rulesVersion: number;
  options: RuleOptions;
  variant: string;
  /** What anyone may know of the rules. A set position comes only with the run. */
  announced: { options: RuleOptions; variant: string };
  /** Names for whatever is the same in every run, so that one solution serves them all. */
  fixedParts: string[];
  /** By their first day, which on a weekly board is a Monday. */
  puzzles: Map<Day, Puzzle>;
  /** How long a daily, a puzzle and its attempts last. */
  every: 'day' | 'week';
  /** `random`, `daily`, or the seed itself. */
  seed: string;
  timeZone: Zone;
  /** Runs a day, or `Infinity`. */
  attempts: number;
  opens: number | undefined;
  closes: number | undefined;
  graceMs: number;
  /** The first is the one in which a result is ranked. */
  periods: Period[];
  replays: boolean | 'always';
  readersOnly: boolean;
  /** Under `time` and `moves`, every score is milliseconds or moves, and less is better. */
  rankBy: RankBy;
  /** With 2, each run is a match between two people. */
  seats: 1 | 2;
  /** How long a move of a match may take. */
  moveSeconds: number;
  rewards: Tier[];
  /** What a player is asked before the first run. */
  entry: Question[];
  /** Whether a replay can take seconds to check. */
  isSlow: boolean;
  settings: Settings;
}

function fault(name: string, field: string, problem: string): Fault {
  return new Fault(['boards', name, ...(field ? field.split('.') : [])], problem);
}

/** `field` is where the options are written. */
function sampleGame(
  games: Games,
  name: string,
  field: string,
  { game, options }: Pick<BoardFields, 'game' | 'options'>,
): Controller<GameTypes> {
  const misplaced = ['seed', 'timeZone'].find((option) => option in options);
  if (misplaced) throw fault(name, `${field}.${misplaced}`, `it goes beside options, not inside.`);
  try {
    return games.createGame(game, options);
  } catch (error) {
    const { code, option } = error as { code?: string; option?: string };
    const place = code === 'wrong-game' ? 'game' : option ? `${field}.${option}` : field;
    throw fault(name, place, messageOf(error));
  }
}

export async function whyNotRankable(
  games: Games,
  game: Controller<GameTypes>,
): Promise<string | undefined> {
  if ('opponent' in game.options && game.options.opponent === 'human')
    return 'With two players, one person can play both sides.';
  const verdict = await games.verifyReplay(game.replay(), { options: 'any', opponent: 'check' });
  return verdict.ok ? undefined : verdict.reason;
}

function timeOf(moment: string | undefined, zone: Zone): number | undefined {
  if (moment === undefined) return undefined;
  return isDay(moment) ? startOfDay(moment, zone) : Date.parse(moment);
}

/** Why a board would never be open. The same date twice is how people write a board of one day. */
function whyNeverOpen({ opens, closes }: BoardFields): string {
  const problem = `it must be after opens, which is ${quote(opens)}.`;
  if (!closes || !isDay(closes) || closes !== opens?.slice(0, 10)) return problem;
  return `${problem} A date means the start of that day, so to close at its end write "closes": "${addDays(closes, 1)}".`;
}

function rulesOf({
  options: { seed: _, ...options },
  variant,
}: Controller<GameTypes>): BoardConfig['announced'] {
  return { options, variant };
}

/** An option of the board that cannot go with a position, such as a varied opening, gives way. */
function puzzleGame(
  games: Games,
  name: string,
  field: string,
  { game, options }: Pick<BoardFields, 'game' | 'options'>,
  position: BoardFields['options'],
): Controller<GameTypes> {
  try {
    return sampleGame(games, name, field, { game, options: { ...options, ...position } });
  } catch (error) {
    const blamed = String((error as Fault).path.at(-1));
    if (!Object.hasOwn(options, blamed) || blamed in position) throw error;
    const { [blamed]: _, ...others } = options;
    return puzzleGame(games, name, field, { game, options: others }, position);
  }
}

async function readPuzzle(
  games: Games,
  name: string,
  fields: BoardFields,
  [day, position]: [string, Record<string, unknown>],
): Promise<Puzzle> {
  const field = `puzzles.${day}`;
  if (!isDay(day)) throw fault(name, field, 'its date must be written as "2027-01-04" is.');
  const firstDay = firstDayOf(fields.every, day);
  if (firstDay !== day)
    throw fault(name, field, `a week begins on Monday, so its date must be "${firstDay}".`);
  if (Object.keys(position).length === 0) throw fault(name, field, 'it sets no position.');
  if ('timeLimit' in position)
    throw fault(name, `${field}.timeLimit`, "it goes in the board's options, as it is announced.");
  const game = puzzleGame(games, name, field, fields, position);
  if (game.outcome) throw fault(name, field, 'this game is over before it begins.');
  const obstacle = await whyNotRankable(games, game);
  if (obstacle) throw fault(name, field, `such a game cannot be ranked. ${obstacle}`);
  return { ...rulesOf(game), fixedParts: fixedPartsOf(games, game, 'daily') };
}

const firstRepeated = (values: unknown[]): number =>
  values.findIndex((value, place) => values.indexOf(value) < place);

/** Below these, nobody could earn a reward. */
const LEAST_FIGURES: Record<RankBy, [least: number, advice: string]> = {
  score: [0, ''],
  time: [SECOND_MS, 'it is a time in milliseconds, so three minutes are 180000.'],
  moves: [1, 'it must be 1 move or more.'],
};

function tiersOf(name: string, { reward, rewards }: BoardFields, rankBy: RankBy): Tier[] {
  if (reward && rewards) throw fault(name, 'reward', 'a board has rewards or a reward, not both.');
  const written: NonNullable<typeof rewards> = rewards ?? (reward ? [reward] : []);
  const tiers = written.map(({ score, label, codes, tier }, place) => {
    return { tier: tier ?? place, score, label, codes };
  });
  const [least, advice] = LEAST_FIGURES[rankBy];
  const unreachable = tiers.findIndex(({ score }) => score < least);
  if (unreachable >= 0)
    throw new Fault(
      ['boards', name, ...(rewards ? ['rewards', unreachable] : ['reward']), 'score'],
      advice,
    );
  const twin = firstRepeated(tiers.map(({ tier }) => tier));
  if (twin >= 0)
    throw new Fault(
      ['boards', name, 'rewards', twin, 'tier'],
      'an earlier reward has this number.',
    );
  return tiers;
}

function questionsOf(name: string, { entry }: BoardFields): Question[] {
  const twin = firstRepeated(entry.map((question) => question.name));
  if (twin >= 0)
    throw new Fault(['boards', name, 'entry', twin, 'name'], 'an earlier field has this name.');
  return entry;
}

function usualPeriods(seed: string, { every }: BoardFields): Period[] {
  if (seed !== 'daily') return ['all', 'week', 'day'];
  return every === 'week' ? ['week', 'all'] : ['day', 'week', 'all'];
}

/** Checks what the schema cannot: the game, its options, and whether its results can be trusted. */
export async function readBoard(
  games: Games,
  name: string,
  fields: BoardFields,
): Promise<BoardConfig> {
  if (!/^[\w-]{1,64}$/.test(name))
    throw fault(name, '', 'its name must be 1 to 64 of the letters a to z, digits, - and _.');
  const options = seatedOptions(name, fields, sampleGame(games, name, 'options', fields));
  const game = sampleGame(games, name, 'options', { game: fields.game, options });
  const obstacle = fields.seats === 1 && (await whyNotRankable(games, game));
  if (obstacle) {
    const field = game.variant ? 'options' : 'game';
    throw fault(name, field, `such a game cannot be ranked. ${obstacle}`);
  }
  const { timeZone, attempts, replays, readersOnly, title, description, every } = fields;
  const [opens, closes] = [fields.opens, fields.closes].map((one) => timeOf(one, timeZone));
  if (opens !== undefined && closes !== undefined && closes <= opens)
    throw fault(name, 'closes', whyNeverOpen(fields));

  const { seed: typed = fields.puzzles ? 'daily' : 'random' } = fields;
  const seed = /^(daily|random)\p{P}*$/u.exec(plainWord(typed))?.[1] ?? typed;
  const puzzles = new Map<Day, Puzzle>();
  for (const dated of Object.entries(fields.puzzles ?? {})) {
    puzzles.set(dated[0], await readPuzzle(games, name, fields, dated));
    // There may be years of them, and the admin's boards are read while players wait.
    await setImmediate();
  }
  const rankBy = fields.rankBy ?? game.rules.rankBy ?? 'score';
  const rewards = tiersOf(name, fields, rankBy);
  const { reward: _, ...written } = fields;
  const ruleOptions = Object.keys(game.rules.options);
  return {
    name,
    title,
    description,
    look: readLook(['boards', name, 'look'], tagOf(game.id), ruleOptions, fields.look),
    game: game.id,
    rulesVersion: game.rules.rulesVersion,
    ...rulesOf(game),
    announced: rulesOf(withoutPosition(games, game)),
    fixedParts: fixedPartsOf(games, game, seed),
    puzzles,
    every,
    seed,
    timeZone,
    attempts,
    opens,
    closes,
    graceMs: fields.graceSeconds * SECOND_MS,
    periods: [...new Set(fields.periods ?? usualPeriods(seed, fields))],
    replays,
    readersOnly,
    rankBy,
    seats: fields.seats,
    moveSeconds: fields.moveSeconds ?? USUAL_MOVE_SECONDS,
    rewards,
    entry: questionsOf(name, fields),
    isSlow: 'advance' in game.rules || 'isPlayersMove' in game.rules,
    settings: {
      ...written,
      game: game.id,
      seed,
      attempts: attempts === Infinity ? 'unlimited' : attempts,
      rewards: rewards.map(({ codes: _, ...tier }) => tier),
    },
  };
}
