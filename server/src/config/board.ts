import type { Controller } from '../../../src/core/controller.js';
import { addDays, isDay, startOfDay, type Zone } from '../../../src/core/days.js';
import { plainWord } from '../../../src/core/option.js';
import type { GameTypes } from '../../../src/core/rules.js';
import { messageOf, quote } from '../../../src/core/values.js';
import type { Games } from '../games.js';
import type { Period } from '../periods.js';
import { SECOND_MS } from '../time.js';
import { Fault } from './fault.js';
import { puzzlesOf, withoutPosition } from './puzzle.js';
import type { BoardFields } from './schema.js';

/** Every rule option in canonical form, but for the seed. */
export type RuleOptions = Record<string, unknown> & { timeLimit?: number };

/** A board of the config, checked. Times are milliseconds since 1970. */
export interface BoardConfig {
  name: string;
  game: string;
  rulesVersion: number;
  options: RuleOptions;
  variant: string;
  /** What anyone may know of the rules. A set position comes only with the run. */
  announced: { options: RuleOptions; variant: string };
  /** Names for whatever is the same in every run, so that one solution serves them all. */
  puzzles: string[];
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
  reward: { score: number; codes: string[] } | undefined;
  /** Whether a replay can take seconds to check. */
  isSlow: boolean;
}

function fault(name: string, field: string, problem: string): Fault {
  return new Fault(['boards', name, ...(field ? field.split('.') : [])], problem);
}

function sampleGame(games: Games, name: string, fields: BoardFields): Controller<GameTypes> {
  const misplaced = ['seed', 'timeZone'].find((field) => field in fields.options);
  if (misplaced) throw fault(name, `options.${misplaced}`, 'it goes beside options, not inside.');
  try {
    return games.createGame(fields.game, fields.options);
  } catch (error) {
    const { code, option } = error as { code?: string; option?: string };
    const field = code === 'wrong-game' ? 'game' : option ? `options.${option}` : 'options';
    throw fault(name, field, messageOf(error));
  }
}

async function whyNotRankable(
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

/** Checks what the schema cannot: the game, its options, and whether its results can be trusted. */
export async function readBoard(
  games: Games,
  name: string,
  fields: BoardFields,
): Promise<BoardConfig> {
  if (!/^[\w-]{1,64}$/.test(name))
    throw fault(name, '', 'its name must be 1 to 64 of the letters a to z, digits, - and _.');
  const game = sampleGame(games, name, fields);
  const obstacle = await whyNotRankable(games, game);
  if (obstacle) {
    const field = game.variant ? 'options' : 'game';
    throw fault(name, field, `such a game cannot be ranked. ${obstacle}`);
  }
  const { timeZone, attempts, replays, readersOnly, reward } = fields;
  const [opens, closes] = [fields.opens, fields.closes].map((one) => timeOf(one, timeZone));
  if (opens !== undefined && closes !== undefined && closes <= opens)
    throw fault(name, 'closes', whyNeverOpen(fields));

  const seed = /^(daily|random)\p{P}*$/u.exec(plainWord(fields.seed))?.[1] ?? fields.seed;
  const usualPeriods: Period[] = seed === 'daily' ? ['day', 'week', 'all'] : ['all', 'week', 'day'];
  return {
    name,
    game: game.id,
    rulesVersion: game.rules.rulesVersion,
    ...rulesOf(game),
    announced: rulesOf(withoutPosition(games, game)),
    puzzles: puzzlesOf(games, game, seed),
    seed,
    timeZone,
    attempts,
    opens,
    closes,
    graceMs: fields.graceSeconds * SECOND_MS,
    periods: [...new Set(fields.periods ?? usualPeriods)],
    replays,
    readersOnly,
    reward,
    isSlow: 'advance' in game.rules || 'isPlayersMove' in game.rules,
  };
}
