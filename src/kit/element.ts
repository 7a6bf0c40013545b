// The part of the kit that makes an element and draws a board. All of it is public.
export * from './templates.js';
export { gridCursor } from '../element/input/grid-cursor.js';
export { hints } from '../features/hints/index.js';
export { keypad } from '../features/keypad/index.js';
export { defineGame } from './define-game.js';

export type { Feature, FeatureSpec, GameContext, GameView } from '../element/context.js';
export type { Dialog } from '../element/dialogs/dialog.js';
export type { Tool } from '../element/frame/tool.js';
export type { Guide } from '../element/guide/guide.js';
export type { GameSpec } from '../element/spec.js';
export type { Control } from '../platform/input/source.js';
export type { Change } from '../runtime/session.js';
