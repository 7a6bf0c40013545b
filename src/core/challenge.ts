// What a challenge's link holds. docs/save-format.md describes it.
import { variantOf } from './game-options.js';
import type { Replay, TimedMove } from './game.js';
import { hashText } from './random.js';
import type { GameTypes, Rules } from './rules.js';
import { isCount, isRecord } from './values.js';

const VERSION = 1;

/** No link has room for as many real moves, so more can only be meant to waste time. */
const MOST_MOVES = 20_000;

/** A move is written as one character, which counts from this one into the list of distinct moves. */
const FIRST_LETTER = 48;

/** A layout or a position is the host's to set, so only its part in the hash travels. */
const LONGEST_VALUE = 24;

export interface Challenge {
  rulesVersion: number;
  /** A hash of the variant. */
  rules: number;
  /** The short rule options that are not at their defaults. */
  options: Record<string, unknown>;
  seed: string;
  score: number;
  won: boolean;
  durationMs: number;
  moveCount: number;
  /** Absent where the moves would not fit. */
  play?: Pick<Replay, 'moves' | 'lastTick'> | undefined;
}

export const hashOfRules = <T extends GameTypes>(rules: Rules<T>, options: T['options']): number =>
  hashText(variantOf(rules, options));

export function shortOptions<T extends GameTypes>(
  rules: Rules<T>,
  options: T['options'],
): Challenge['options'] {
  const names = variantOf(rules, options)
    .split('&')
    .map((part) => part.split('=')[0]);
  const isShort = ([name, value]: [string, unknown]): boolean =>
    names.includes(name) && JSON.stringify(value).length <= LONGEST_VALUE;
  return Object.fromEntries(Object.entries(options).filter(isShort));
}

function writePlay({ moves, lastTick }: NonNullable<Challenge['play']>): unknown[] {
  const timed = lastTick === undefined ? undefined : (moves as TimedMove<unknown>[]);
  const written = (timed?.map(({ move }) => move) ?? moves).map((move) => JSON.stringify(move));
  const distinct = [...new Set(written)].sort();
  const letters = written.map((move) => String.fromCharCode(FIRST_LETTER + distinct.indexOf(move)));
  const ticks = timed && [...timed.map(({ tick }) => tick), lastTick!];
  const gaps = ticks?.map((tick, at) => tick - (ticks[at - 1] ?? 0));
  return [
    distinct.map((move) => JSON.parse(move) as unknown),
    letters.join(''),
    ...(gaps ? [gaps] : []),
  ];
}

function readPlay([distinct, letters, gaps]: unknown[]): Challenge['play'] {
  if (!Array.isArray(distinct) || typeof letters !== 'string' || letters.length > MOST_MOVES)
    throw Error('its moves are bad');
  const moves = letters
    .split('')
    .map((letter): unknown => distinct[letter.charCodeAt(0) - FIRST_LETTER]);
  if (!Array.isArray(gaps)) return { moves };
  let tick = 0;
  const timed = moves.map((move, at) => ({ tick: (tick += gaps[at] as number), move }));
  return { moves: timed, lastTick: tick + (gaps[moves.length] as number) };
}

/** As JSON that packs well. */
export function writeChallenge({ play, ...challenge }: Challenge): string {
  const { rulesVersion, rules, options, seed, score, won, durationMs, moveCount } = challenge;
  const head = [
    VERSION,
    rulesVersion,
    rules,
    options,
    seed,
    score,
    Number(won),
    durationMs,
    moveCount,
  ];
  return JSON.stringify([
    ...head,
    ...(play && play.moves.length <= MOST_MOVES ? writePlay(play) : []),
  ]);
}

/** Throws for text that is none. Its moves are still untrusted. */
export function readChallenge(text: string): Challenge {
  const [version, rulesVersion, rules, options, seed, score, won, durationMs, moveCount, ...play] =
    JSON.parse(text) as unknown[];
  if (version !== VERSION) throw Error('it is of another version');
  const isSound =
    [rulesVersion, durationMs, moveCount].every(isCount) &&
    [rules, score].every(Number.isFinite) &&
    isRecord(options) &&
    typeof seed === 'string' &&
    seed !== '';
  if (!isSound) throw Error('it is damaged');
  const head = { rulesVersion, rules, options, seed, score, won: won === 1, durationMs, moveCount };
  return { ...(head as Challenge), play: play.length > 0 ? readPlay(play) : undefined };
}
