export type { Options2048 } from './options.js';
export type { State2048 } from './rules.js';
