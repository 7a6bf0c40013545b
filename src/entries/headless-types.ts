export type { Direction } from '../core/direction.js';
export type { Game, Replay } from '../core/game.js';
export type { RefusalCode } from '../core/refusal.js';
export type { Outcome, Status } from '../core/rules.js';
export type { Verdict, VerifyOptions } from '../core/verify.js';
