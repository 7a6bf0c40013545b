export type { ReversiOptions } from './options.js';
export type { ReversiState } from './rules.js';
