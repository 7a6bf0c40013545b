import { definitionOf } from '../../core/definition.js';
import { variantOf } from '../../core/game-options.js';
import { hashText } from '../../core/random.js';
import { readDocument } from '../../core/document.js';
import { saveRun, startRun, type SavedRun } from '../../core/run.js';
import { damaged, otherVariant, type Imported } from '../../core/save-import.js';
import { isCount, isRecord } from '../../core/values.js';
import { EMPTY, isSide, isTileValue, type Board } from './board.js';
import type { Options2048 } from './options.js';
import { rules, type Types } from './rules.js';

/** The original keeps its cells by column: `cells[x][y]`. */
function readGrid(grid: unknown): Board {
  const columns = isRecord(grid) ? grid.cells : undefined;
  const isSquare =
    Array.isArray(columns) &&
    isSide(columns.length) &&
    columns.every((cells) => Array.isArray(cells) && cells.length === columns.length);
  if (!isSquare) throw damaged('its grid is not a square of cells');
  const board = columns.map((_, row) =>
    columns.map((cells: unknown[], column) => {
      const cell = cells[row];
      if (cell === null) return EMPTY;
      if (isRecord(cell) && isTileValue(cell.value)) return cell.value;
      throw damaged(`the tile at row ${row + 1}, column ${column + 1} is not a power of two`);
    }),
  );
  if (board.flat().every((cell) => cell === EMPTY)) throw damaged('its grid has no tiles');
  return board;
}

/** The original has no obstacles and starts from 2. Target and undos are the site's own affair. */
function checkVariant(size: Options2048['size'], options: Options2048): void {
  const original = { ...options, size, obstacles: 0, startValue: 2, board: null };
  const [found, wanted] = [original, options].map((some) => variantOf(rules, some));
  if (found !== wanted) throw otherVariant(found, wanted);
}

function readGame(gameState: unknown, options: Options2048, best: number): SavedRun<Types> {
  const { grid, score } = readDocument('save’s gameState', gameState);
  const board = readGrid(grid);
  if (!isCount(score)) throw damaged('its score is not a whole number');
  checkVariant(board.length, options);

  const definition = definitionOf(rules);
  const { game, facts } = startRun(definition, options, best);
  const won = board.flat().some((value) => value >= options.target);
  const state = { board, score, won, random: hashText(game.options.seed) };
  return saveRun({
    game: definition.create(game.options, { ...game.progress, state, origin: state }),
    facts: { ...facts, ranked: false, winTold: won },
  });
}

/**
 * Reads the localStorage of the original 2048, `{ gameState, bestScore }`, or its `gameState`
 * alone. It removes `gameState` when a game ends, so a best score may come without a game.
 */
export function readOriginalSave(
  storage: Record<string, unknown>,
  options: Options2048,
): Imported<Types> | undefined {
  const gameState = 'grid' in storage ? storage : storage.gameState;
  if (gameState === undefined && storage.bestScore === undefined) return undefined;
  const bestScore = storage.bestScore ?? 0;
  const best = typeof bestScore === 'string' ? Number(bestScore) : bestScore;
  if (!isCount(best)) throw damaged('its bestScore is not a whole number');
  if (gameState) return { run: readGame(gameState, options, best), best };
  checkVariant(options.size, options);
  return { run: undefined, best };
}
