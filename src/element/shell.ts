// What a feature may learn of the element round its board. Nothing else reaches in there.
import type { GameTypes } from '../core/rules.js';
import type { GameContext } from './context.js';

export type Board = Pick<GameContext<GameTypes>, 'surface'>;

export const rootOf = ({ surface }: Board): ShadowRoot => surface.getRootNode() as ShadowRoot;

/** With `:focus-visible`, whether it has the focus by the keyboard. */
export const hasFocus = (board: Board, how = '*'): boolean =>
  !!rootOf(board).activeElement?.matches(how);

/** The score's chip, or a button of the toolbar. */
export const toolbarPart = (board: Board, name: string): HTMLElement | null =>
  rootOf(board).querySelector(`[part~=${name}]`);
