import { readDocument } from '../../core/document.js';
import type { Allowance } from '../../core/option.js';
import type { SaveReader } from '../../core/save-import.js';
import { isCount, isRecord } from '../../core/values.js';
import { isFree } from './cover.js';
import { difficultyOf, kindCount, type TripleTilesOptions } from './options.js';
import { type Types } from './rules.js';
import type { BoardTile, Tile, TripleTilesState } from './state.js';

const isLength = (value: unknown): boolean => Number.isFinite(value) && (value as number) >= 0;

function isTile(tile: unknown): tile is Tile & Record<string, unknown> {
  return isRecord(tile) && isCount(tile.id) && isCount(tile.kind);
}

function isBoardTile(tile: unknown): boolean {
  return isTile(tile) && isLength(tile.x) && isLength(tile.y) && isCount(tile.layer);
}

function isWithin(left: unknown, allowed: Allowance): boolean {
  return allowed === 'unlimited' ? left === allowed : isCount(left) && left <= allowed;
}

function hasShape(state: unknown, options: TripleTilesOptions): state is TripleTilesState {
  const most = options.layout?.length ?? difficultyOf(options).tiles;
  const isListOf = (list: unknown, isItem: (item: unknown) => boolean): boolean =>
    Array.isArray(list) && list.length <= most && list.every(isItem);
  return (
    isRecord(state) &&
    [state.score, state.run, state.picksSinceTriple].every(isCount) &&
    [state.width, state.height].every(isLength) &&
    Number.isInteger(state.random) &&
    state.traySize === options.tray &&
    isWithin(state.shufflesLeft, options.shuffles) &&
    isWithin(state.pushOutsLeft, options.pushOuts) &&
    isListOf(state.tiles, isBoardTile) &&
    isListOf(state.tray, isTile) &&
    isListOf(state.shelf, isTile) &&
    isListOf(state.plan, isCount)
  );
}

function isStacked(tiles: readonly BoardTile[]): boolean {
  return tiles.every(
    ({ layer, free }, index) =>
      layer >= (tiles[index - 1]?.layer ?? 0) && free === isFree(tiles, index),
  );
}

function isState(state: unknown, options: TripleTilesOptions): state is TripleTilesState {
  if (!hasShape(state, options)) return false;
  const all = [...state.tiles, ...state.tray, ...state.shelf];
  const kinds = [...new Set(all.map(({ kind }) => kind))];
  const countIn = (tiles: readonly Tile[], kind: number): number =>
    tiles.filter((tile) => tile.kind === kind).length;
  const canClear = (kind: number): boolean =>
    kind < kindCount(options) && countIn(all, kind) % 3 === 0 && countIn(state.tray, kind) < 3;
  return (
    state.won === (all.length === 0) &&
    state.tray.length <= state.traySize &&
    new Set(all.map(({ id }) => id)).size === all.length &&
    kinds.every(canClear) &&
    isStacked(state.tiles)
  );
}

export const reader: SaveReader<Types> = { isState };

/** The level that a save says it is of, for a campaign that will go there. */
export function levelOfSave(text: unknown): number {
  return Number(/\blevel=([1-8])\b/.exec(String(readDocument('save', text).variant))?.[1] ?? 1);
}
