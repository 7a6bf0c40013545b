export type { Place as TripleTilesPlace } from './cover.js';
export type { TripleTilesOptions } from './options.js';
export type {
  BoardTile as TripleTilesBoardTile,
  Tile as TripleTilesTile,
  TripleTilesMove,
  TripleTilesState,
} from './state.js';
