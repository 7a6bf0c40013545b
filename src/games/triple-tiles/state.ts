import type { Allowance } from '../../core/option.js';
import type { CommonState } from '../../core/rules.js';
import type { Place } from './cover.js';

/** A tile, wherever it lies. It keeps its id for the whole run. */
export interface Tile {
  readonly id: number;
  readonly kind: number;
}

export interface BoardTile extends Tile, Place {
  /** Whether no tile of a higher layer overlaps it. */
  readonly free: boolean;
}

export interface TripleTilesState extends CommonState {
  /** The size of the whole layout in tiles, which stays the same as it is cleared. */
  readonly width: number;
  readonly height: number;
  /** The tiles still on the board, from the bottom layer up. */
  readonly tiles: readonly BoardTile[];
  readonly tray: readonly Tile[];
  /** The number of tiles in the tray that loses. */
  readonly traySize: number;
  /** Tiles pushed out of the tray, any of which can be picked again. */
  readonly shelf: readonly Tile[];
  readonly shufflesLeft: Allowance;
  readonly pushOutsLeft: Allowance;
  /** Triples made in a row, each within three picks of the last. */
  readonly run: number;
  readonly picksSinceTriple: number;
  /** The order of picks, as ids, that the deal or the latest shuffle was built round. */
  readonly plan: readonly number[];
  /** The generator's state. Undo brings it back, so a shuffle cannot be rolled again. */
  readonly random: number;
}

export type TripleTilesMove = { readonly pick: number } | 'shuffle' | 'push-out';

export function isTrayFull({ tray, traySize }: TripleTilesState): boolean {
  return tray.length >= traySize;
}

/** Whether the game is lost to a full tray and a push-out would take it up again. */
export function canRescue(state: TripleTilesState): boolean {
  return isTrayFull(state) && state.pushOutsLeft !== 0;
}
