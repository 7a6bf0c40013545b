import type { Allowance } from '../../core/option.js';
import { hashText, Random } from '../../core/random.js';
import type { Rules } from '../../core/rules.js';
import { isCount, isRecord } from '../../core/values.js';
import { isFree } from './cover.js';
import { redeal } from './deal.js';
import { generateLayout } from './layout.js';
import { difficultyOf, kindCount, resolve, schema, type TripleTilesOptions } from './options.js';
import { pick } from './pick.js';
import { canRescue, isTrayFull, type TripleTilesMove, type TripleTilesState } from './state.js';

export interface Types {
  schema: typeof schema;
  options: TripleTilesOptions;
  state: TripleTilesState;
  move: TripleTilesMove;
}

const PUSHED_OUT = 3;

const spent = (left: Allowance): Allowance => (left === 'unlimited' ? left : left - 1);

export function canShuffle({ tiles, shufflesLeft }: TripleTilesState): boolean {
  return tiles.length > 0 && shufflesLeft !== 0;
}

export function canPushOut({ tray, pushOutsLeft }: TripleTilesState): boolean {
  return tray.length > 0 && pushOutsLeft !== 0;
}

function pushOut(state: TripleTilesState): TripleTilesState {
  return {
    ...state,
    tray: state.tray.slice(PUSHED_OUT),
    shelf: [...state.shelf, ...state.tray.slice(0, PUSHED_OUT)],
    pushOutsLeft: spent(state.pushOutsLeft),
  };
}

function start(options: TripleTilesOptions): TripleTilesState {
  const random = new Random(hashText(options.seed));
  const kinds = kindCount(options);
  const places = options.layout ?? generateLayout(difficultyOf(options), random);
  const undealt: TripleTilesState = {
    score: 0,
    won: false,
    width: Math.max(...places.map(({ x }) => x)) + 1,
    height: Math.max(...places.map(({ y }) => y)) + 1,
    tiles: places.map(({ x, y, layer }, id) => {
      return { id, kind: Math.floor(id / 3) % kinds, x, y, layer, free: isFree(places, id) };
    }),
    tray: [],
    traySize: options.tray,
    shelf: [],
    shufflesLeft: options.shuffles,
    pushOutsLeft: options.pushOuts,
    run: 0,
    picksSinceTriple: 0,
    plan: [],
    random: random.state,
  };
  return redeal(undealt);
}

export const rules: Rules<Types> = {
  id: 'triple-tiles',
  rulesVersion: 1,
  options: schema,
  resolve,
  start,

  readMove(input) {
    if (input === 'shuffle' || input === 'push-out') return input;
    return isRecord(input) && isCount(input.pick) ? { pick: input.pick } : undefined;
  },

  play(state, move) {
    if (move === 'push-out') return canPushOut(state) ? pushOut(state) : undefined;
    if (isTrayFull(state)) return undefined;
    if (move !== 'shuffle') return pick(state, move.pick);
    if (!canShuffle(state)) return undefined;
    return redeal({ ...state, shufflesLeft: spent(state.shufflesLeft) });
  },

  legalMoves(state) {
    const pickable = [...state.tiles.filter(({ free }) => free), ...state.shelf];
    const moves: TripleTilesMove[] = pickable.map(({ id }) => ({ pick: id }));
    if (canShuffle(state)) moves.push('shuffle');
    if (canPushOut(state)) moves.push('push-out');
    return moves;
  },

  rescues: (state, move) => move === 'push-out' && canRescue(state),

  outcome: (state) => (state.won ? 'won' : isTrayFull(state) ? 'lost' : null),
};
