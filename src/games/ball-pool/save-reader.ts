import type { SaveReader } from '../../core/save-import.js';
import { isCount, isRecord } from '../../core/values.js';
import { COOLDOWN_TICKS, LINE_Y, radiusOf, SHAKE_TICKS, type Size } from './measures.js';
import { rules, type PoolOptions, type Types } from './rules.js';
import type { PoolMove, PoolState } from './state.js';

/** More than the largest pool holds of the smallest ball. */
const MOST_BALLS = 2000;

function isValue(value: unknown): value is number {
  return typeof value === 'number' && /^10{1,60}$/.test(value.toString(2));
}

function isWithin(value: unknown, least: number, most: number): boolean {
  return typeof value === 'number' && value >= least && value <= most;
}

function areNumbers(list: unknown, length: number): boolean {
  return (
    Array.isArray(list) && list.length === length && list.every((one) => isWithin(one, -1e9, 1e9))
  );
}

function isBall(ball: unknown, size: Size, nextId: number): boolean {
  return (
    isRecord(ball) &&
    [ball.id, ball.combo, ball.age, ball.danger].every(isCount) &&
    isWithin(ball.id, 1, nextId - 1) &&
    isValue(ball.value) &&
    isWithin(ball.x, 0, size.width) &&
    isWithin(ball.y, 0, size.height) &&
    isWithin(ball.radius, radiusOf(2, size), radiusOf(ball.value, size)) &&
    isWithin(ball.angle, -1e9, 1e9) &&
    areNumbers(ball.motion, 5)
  );
}

function isState(state: unknown, options: PoolOptions): state is PoolState {
  if (!isRecord(state)) return false;
  const size = { width: options.poolWidth, height: options.poolHeight };
  const { balls, touches, reloading, shaking, cooldown, unrest } = state;
  return (
    state.width === size.width &&
    state.height === size.height &&
    state.line === LINE_Y &&
    [state.held, state.next].every((value) => value === 2 || value === 4 || value === 8) &&
    [state.score, state.shakesUsed, state.undisturbed, state.nextId].every(isCount) &&
    [reloading, shaking, unrest].every((ticks) => isCount(ticks) && ticks <= SHAKE_TICKS) &&
    isCount(cooldown) &&
    isWithin(cooldown, shaking as number, COOLDOWN_TICKS) &&
    [state.won, state.overflowed].every((value) => typeof value === 'boolean') &&
    Number.isInteger(state.random) &&
    Array.isArray(balls) &&
    balls.length <= MOST_BALLS &&
    balls.every((ball) => isBall(ball, size, state.nextId as number)) &&
    Array.isArray(touches) &&
    touches.every((touch) => areNumbers(touch, 4))
  );
}

/** The points that it takes to build a ball from twos. */
const pointsIn = (value: number): number => value * (value.toString(2).length - 2);

/** Whatever the physics did, the balls are made of those dealt, and the score of their merges. */
function addsUp({ balls, score }: PoolState, moves: PoolMove[], options: PoolOptions): boolean {
  let value = 0;
  let points = 0;
  let dealing = rules.start(options);
  for (const move of moves) {
    if (move === 'shake') continue;
    value -= dealing.held;
    points -= pointsIn(dealing.held);
    dealing = rules.play({ ...dealing, reloading: 0, balls: [] }, move, options)!;
  }
  for (const ball of balls) {
    value += ball.value;
    points += pointsIn(ball.value);
  }
  return value === 0 && points === score;
}

export const reader: SaveReader<Types> = { isState, addsUp };
