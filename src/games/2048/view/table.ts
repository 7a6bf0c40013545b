import { html, type TemplateResult } from 'lit';
import type { Direction } from '../../../core/direction.js';
import type { Translate } from '../../../shell/strings.js';
import { digitsOf, EMPTY, type Board } from '../board.js';
import type { Key2048 } from './strings.js';
import type { TracedTile } from './trace.js';

/** The board as a table, which a screen reader can walk cell by cell. */
export function renderTable(text: Translate<Key2048>, board: Board): TemplateResult {
  const name = (cell: number): string =>
    cell > EMPTY ? digitsOf(cell) : text(cell === EMPTY ? 'empty' : 'obstacle');
  const renderRow = (cells: number[]): TemplateResult =>
    html`<tr>
      ${cells.map((cell) => html`<td>${name(cell)}</td>`)}
    </tr>`;
  return html`<table>
    <caption>
      ${text('board')}
    </caption>
    <tbody>
      ${board.map(renderRow)}
    </tbody>
  </table>`;
}

export function describeMove(
  text: Translate<Key2048>,
  move: Direction,
  tiles: TracedTile[],
): string {
  const merged = tiles.filter(({ from }) => from.length === 2).map(({ value }) => digitsOf(value));
  const { cell, value } = tiles.find(({ from }) => from.length === 0)!;
  return [
    text(move),
    ...(merged.length > 0 ? [text('merged', { values: merged.join(', ') })] : []),
    text('spawned', { value: digitsOf(value), row: cell[0] + 1, column: cell[1] + 1 }),
  ].join(' ');
}

/** The board in the notation of the `board` option: `2|2|X|4`, a row a line. */
export function formatBoard(board: Board): string {
  const mark = (cell: number): string => (cell > 0 ? digitsOf(cell) : cell === EMPTY ? 'X' : '#');
  return board.map((cells) => cells.map(mark).join('|')).join('\n');
}
