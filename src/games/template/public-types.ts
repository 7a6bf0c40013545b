export type { CountUpMove, CountUpOptions, CountUpState } from './rules.js';
