import { allowance, between, commonOptions, usesLeft, type OptionsOf } from '../../core/option.js';
import { hashText, Random } from '../../core/random.js';
import type { RealTimeRules } from '../../core/real-time-controller.js';
import { isRecord } from '../../core/values.js';
import {
  clamp,
  COOLDOWN_TICKS,
  DANGER_TICKS,
  DROP_Y,
  LINE_Y,
  radiusOf,
  RELOAD_TICKS,
  SHAKE_TICKS,
  TICK_MS,
} from './measures.js';
import { advance, newBall, SETTLE_TICKS } from './simulation.js';
import type { PoolMove, PoolState } from './state.js';

export const schema = {
  ...commonOptions(0),
  /** The pool's width in its own units, from 200 to 1200. The smallest ball is 36 across. */
  poolWidth: between(200, 1200, 400),
  /** The pool's height in its own units, from 300 to 1200. */
  poolHeight: between(300, 1200, 600),
  /** Shakes allowed in a run: a count, or `unlimited`. */
  shakes: allowance('unlimited'),
};

export type PoolOptions = OptionsOf<typeof schema>;

export interface Types {
  schema: typeof schema;
  options: PoolOptions;
  state: PoolState;
  move: PoolMove;
  realTime: true;
}

const DEALT = [2, 2, 2, 4, 4, 8];

/** Any place may be dropped at. `legalMoves` lists this many, evenly spread. */
const LISTED_DROPS = 9;

const STIRRED = { unrest: SETTLE_TICKS, undisturbed: 0 };

const deal = (random: Random): number => DEALT[random.below(DEALT.length)];

export function canDrop(state: PoolState): boolean {
  return state.reloading === 0 && state.shaking === 0;
}

export function canShake(state: PoolState, options: PoolOptions): boolean {
  return state.cooldown === 0 && usesLeft(options.shakes, state.shakesUsed) > 0;
}

/** Where the held ball comes to lie if it is aimed at `x`: wholly between the walls. */
export function withinWalls(state: PoolState, x: number): number {
  const radius = radiusOf(state.held, state);
  return clamp(x, radius, state.width - radius);
}

function drop(state: PoolState, x: number): PoolState {
  const random = new Random(state.random);
  const ball = newBall(
    state.nextId,
    state.held,
    withinWalls(state, x),
    DROP_Y,
    radiusOf(state.held, state),
  );
  // A ball dropped dead on top of another would balance there for ever, as no real one does.
  const drift = random.below(2) === 0 ? 0.002 : -0.002;
  return {
    ...state,
    ...STIRRED,
    balls: [...state.balls, { ...ball, motion: [ball.x - drift, ball.y, 0, 0, 0] }],
    held: state.next,
    next: deal(random),
    reloading: RELOAD_TICKS,
    nextId: state.nextId + 1,
    random: random.state,
  };
}

function shake(state: PoolState): PoolState {
  return {
    ...state,
    ...STIRRED,
    shaking: SHAKE_TICKS,
    cooldown: COOLDOWN_TICKS,
    shakesUsed: state.shakesUsed + 1,
  };
}

export const rules: RealTimeRules<Types> = {
  id: 'ball-pool',
  rulesVersion: 1,
  options: schema,
  tickMs: TICK_MS,
  advance,

  isDoomed: (state) =>
    state.balls.some(({ danger }) => danger > 0) || advance(state, 2 * DANGER_TICKS)[0].overflowed,

  start({ seed, poolWidth, poolHeight }) {
    const random = new Random(hashText(seed));
    return {
      width: poolWidth,
      height: poolHeight,
      line: LINE_Y,
      held: deal(random),
      next: deal(random),
      balls: [],
      score: 0,
      won: false,
      reloading: 0,
      shaking: 0,
      cooldown: 0,
      shakesUsed: 0,
      overflowed: false,
      unrest: 0,
      undisturbed: 0,
      touches: [],
      nextId: 1,
      random: random.state,
    };
  },

  readMove(input, { poolWidth }) {
    if (input === 'shake') return input;
    const isDrop = isRecord(input) && Number.isFinite(input.drop);
    return isDrop ? { drop: clamp(input.drop as number, 0, poolWidth) } : undefined;
  },

  play(state, move, options) {
    if (move === 'shake') return canShake(state, options) ? shake(state) : undefined;
    return canDrop(state) ? drop(state, move.drop) : undefined;
  },

  legalMoves(state, options) {
    const drops = Array.from({ length: canDrop(state) ? LISTED_DROPS : 0 }, (_, index) => ({
      drop: withinWalls(state, (state.width * index) / (LISTED_DROPS - 1)),
    }));
    return canShake(state, options) ? [...drops, 'shake'] : drops;
  },

  outcome: ({ overflowed, won }) => (overflowed ? (won ? 'won' : 'lost') : null),
};
