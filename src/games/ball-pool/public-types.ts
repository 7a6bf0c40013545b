export type { PoolOptions } from './rules.js';
export type { Ball, PoolMove, PoolState } from './state.js';
