import type { Controller } from './controller.js';
import type { TimedMove } from './game.js';
import { MAX_REPLAY_MS } from './limits.js';
import type { RealTimeController } from './real-time-controller.js';
import { Refusal } from './refusal.js';
import type { GameTypes } from './rules.js';
import { isCount, isRecord, quote } from './values.js';

/** Ticks simulated between two yields. */
const TICKS_A_STEP = 16;

export function isRealTime<T extends GameTypes>(
  game: Controller<T>,
): game is RealTimeController<T> {
  return 'advance' in game;
}

function playOrRefuse<T extends GameTypes>(game: Controller<T>, move: unknown): void {
  if (game.play(move)) return;
  const problem = game.outcome ? 'comes after the end of the game' : 'is not legal';
  throw new Refusal(
    'illegal-move',
    `Move ${game.progress.played + 1}, ${quote(move)}, ${problem}.`,
  );
}

/** Checks every time before any is simulated, so that an absurd one costs nothing. */
export function readTimedMoves(
  moves: readonly unknown[],
  lastTick: unknown,
  tickMs: number,
): TimedMove<unknown>[] {
  let previous = 0;
  const check = (tick: unknown, name: string): void => {
    if (typeof tick === 'number' && tick * tickMs > MAX_REPLAY_MS) {
      throw new Refusal('too-large', `${name} is over the limit of 2 hours of simulated time.`);
    }
    if (!isCount(tick) || tick < previous) {
      throw new Refusal(
        'malformed',
        `${name} must be a whole number from ${previous} up, not ${quote(tick)}.`,
      );
    }
    previous = tick;
  };
  moves.forEach((move, index) =>
    check(isRecord(move) ? move.tick : undefined, `The tick of move ${index + 1}`),
  );
  check(lastTick, 'The last tick');
  return moves as TimedMove<unknown>[];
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
