// How a view, a guide and the settings learn of the pictures. Types only, so that it costs no page a byte.
import type { GameTypes } from '../../core/rules.js';
import type { GameView } from '../../element/context.js';
import type { Drawing } from './drawing.js';

/** What a value shows in place of its number. */
export type Face =
  | { picture: HTMLImageElement }
  | { text: string; letters: number }
  | { drawing: Drawing; ground: [light: string, dark: string] };

/** A view starts with plain numbers. The code for pictures fills in the rest, if it is ever fetched. */
export interface Look {
  /** What a value is called. */
  nameOf(value: number): string;
  /** Whether any value has a face. */
  hasFaces?: boolean;
  /** Whether the host's faces leave a skin nothing to show. */
  hidesSkin?: boolean;
  /** A value's face in a square of an `svg` template, if it has one. A ball or a tile is part of it. */
  sketch?(value: number, x: number, y: number, side: number, on: 'ball' | 'tile'): unknown;
}

export interface ViewWithLook<T extends GameTypes, Own extends Look = Look> extends GameView<T> {
  readonly look: Own;
}
