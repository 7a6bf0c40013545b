import { html, type TemplateResult } from 'lit';

import type { Text } from '../../../element/text.js';
import type { Look } from '../../../features/faces/look.js';
import { EMPTY, type Board } from '../board.js';
import type { SlidingKey } from './sliding-strings.js';

/** The board as a table, which a screen reader can walk cell by cell. */
export function renderTable(text: Text<SlidingKey>, look: Look, board: Board): TemplateResult {
  const name = (cell: number): string =>
    cell > EMPTY ? look.nameOf(cell) : text(cell === EMPTY ? 'empty' : 'obstacle');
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
