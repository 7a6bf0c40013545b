import { covers, isFree } from './cover.js';
import type { BoardTile, Tile, TripleTilesState } from './state.js';

const TRIPLE_POINTS = 30;
/** Added for each earlier triple of the same run, up to a limit. */
const RUN_BONUS = 10;
const MAX_RUN_BONUS = 50;
/** A run goes on if its next triple takes no more picks than this. */
const RUN_PICKS = 3;

function lifted(tiles: readonly BoardTile[], taken: BoardTile): BoardTile[] {
  const rest = tiles.filter((tile) => tile !== taken);
  return rest.map((tile, index) =>
    covers(taken, tile) && isFree(rest, index) ? { ...tile, free: true } : tile,
  );
}

/** Puts a tile in the tray next to its like, and scores it if it is the third. */
function trayed(state: TripleTilesState, { id, kind }: Tile): TripleTilesState {
  const others = state.tray.filter((tile) => tile.kind !== kind);
  if (state.tray.length - others.length === 2) {
    return {
      ...state,
      tray: others,
      score: state.score + TRIPLE_POINTS + Math.min(state.run * RUN_BONUS, MAX_RUN_BONUS),
      won: state.tiles.length + state.shelf.length + others.length === 0,
      run: state.run + 1,
      picksSinceTriple: 0,
    };
  }
  const tray = [...state.tray];
  const like = tray.findIndex((tile) => tile.kind === kind);
  tray.splice(like < 0 ? tray.length : like + 1, 0, { id, kind });
  const picksSinceTriple = state.picksSinceTriple + 1;
  return { ...state, tray, picksSinceTriple, run: picksSinceTriple < RUN_PICKS ? state.run : 0 };
}

/** The state after picking a free or shelved tile, or `undefined` if the id is of neither. */
export function pick(state: TripleTilesState, id: number): TripleTilesState | undefined {
  const onBoard = state.tiles.find((tile) => tile.id === id);
  if (onBoard?.free) return trayed({ ...state, tiles: lifted(state.tiles, onBoard) }, onBoard);
  const shelved = state.shelf.find((tile) => tile.id === id);
  const shelf = state.shelf.filter((tile) => tile !== shelved);
  return shelved && trayed({ ...state, shelf }, shelved);
}
