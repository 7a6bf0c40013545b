export type { InputSource } from '../platform/input/source.js';
export type { GameErrorCode, GameEventMap } from '../shell/events.js';
