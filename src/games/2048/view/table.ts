import { html, type TemplateResult } from 'lit';

import type { Translate } from '../../../shell/strings.js';
import { digitsOf, EMPTY, type Board } from '../board.js';
import type { Key2048 } from './strings.js';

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
