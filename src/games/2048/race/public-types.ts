export type { RaceMove, RaceOptions, RaceState } from './rules.js';
