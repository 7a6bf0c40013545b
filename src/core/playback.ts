import type { Controller } from './controller.js';
import type { TimedMove } from './game.js';
import { MAX_REPLAY_MS } from './limits.js';
import type { RealTimeController, RealTimeRules } from './real-time-controller.js';
import { Refusal } from './refusal.js';
import type { OpenReplay } from './replay-reader.js';
import type { GameTypes, Rules } from './rules.js';
import { isCount, isRecord, quote } from './values.js';

/** Ticks simulated between two yields. */
const TICKS_A_STEP = 16;

export function isRealTime<T extends GameTypes>(
  game: Controller<T>,
): game is RealTimeController<T> {
  return 'advance' in game;
}

function illegalMove(index: number, move: unknown, problem: string): Refusal {
  return new Refusal('illegal-move', `Move ${index + 1}, ${quote(move)}, ${problem}.`);
}

function playOrRefuse<T extends GameTypes>(game: Controller<T>, move: unknown): void {
  if (game.play(move)) return;
  const problem = game.outcome ? 'comes after the end of the game' : 'is not legal';
  throw illegalMove(game.progress.played, move, problem);
}

/** Checks every time before any is simulated, so that an absurd one costs nothing. */
export function readTimedMoves(
  moves: readonly unknown[],
  lastTick: unknown,
  tickMs: number,
): TimedMove<unknown>[] {
  const mostTicks = Math.round(MAX_REPLAY_MS / tickMs);
  let previous = 0;
  const nameOf = (index: number): string =>
    index < moves.length ? `The tick of move ${index + 1}` : 'The last tick';
  const check = (tick: unknown, index: number): void => {
    if (typeof tick === 'number' && tick > mostTicks) {
      throw new Refusal(
        'too-large',
        `${nameOf(index)} is over the limit of 2 hours of simulated time.`,
      );
    }
    if (!isCount(tick) || tick < previous) {
      throw new Refusal(
        'malformed',
        `${nameOf(index)} must be a whole number from ${previous} up, not ${quote(tick)}.`,
      );
    }
    previous = tick;
  };
  moves.forEach((move, index) => check(isRecord(move) ? move.tick : undefined, index));
  check(lastTick, moves.length);
  return moves as TimedMove<unknown>[];
}

/** The moves and times in canonical form, with nothing else that was sent inside them. */
export function bareMoves<T extends GameTypes>(
  rules: Rules<T> | RealTimeRules<T>,
  { options, moves, lastTick }: OpenReplay<T>,
): Omit<OpenReplay<T>, 'options'> {
  const bare = (input: unknown, index: number): T['move'] => {
    const move = rules.readMove(input, options);
    if (move === undefined) throw illegalMove(index, input, 'is not legal');
    return move;
  };
  if (!('tickMs' in rules)) return { moves: moves.map(bare), lastTick: undefined };
  const timed = readTimedMoves(moves, lastTick, rules.tickMs);
  const { timeLimit = Infinity } = options;
  // The clock starts with the first move at the latest.
  if ((lastTick as number) - timed[0]?.tick > Math.round((timeLimit * 1000) / rules.tickMs))
    throw new Refusal('illegal-move', `The replay runs past its time limit of ${timeLimit} s.`);
  return {
    moves: timed.map(({ tick, move }, index) => ({ tick, move: bare(move, index) })),
    lastTick,
  };
}

function* passTime<T extends GameTypes>(
  game: RealTimeController<T>,
  until: number,
): Generator<void> {
  while (game.progress.tick < until && !game.outcome) {
    const { state } = game;
    game.advanceTo(Math.min(until, game.progress.tick + TICKS_A_STEP));
    if (game.state === state) game.advanceTo(until);
    yield;
  }
}

/** Plays untrusted moves into a game, yielding as it goes. Refuses the first illegal one. */
export function* playMoves<T extends GameTypes>(
  game: Controller<T>,
  moves: readonly unknown[],
  lastTick?: unknown,
): Generator<void> {
  if (isRealTime(game)) {
    for (const { tick, move } of readTimedMoves(moves, lastTick, game.rules.tickMs)) {
      yield* passTime(game, tick);
      playOrRefuse(game, move);
    }
    yield* passTime(game, lastTick as number);
  } else {
    for (const move of moves) {
      playOrRefuse(game, move);
      yield;
    }
  }
}
