import { html } from 'lit';
import type { GameTypes } from '../../core/rules.js';
import type { Control } from '../../platform/input/source.js';
import type { GameContext } from '../context.js';
import { followFocus } from './cursor-focus.js';

/** A board of cells, which are numbered from 0, row by row. */
export interface CursorGrid {
  size(): [columns: number, rows: number];
  /** A cell's place and contents, for a screen reader. */
  describe(cell: number): string;
  /** Where the cursor first shows, or `undefined` if it has nowhere to be. */
  first(): number | undefined;
  /** Its cell is a selection, which shows even without the keyboard's focus. */
  isSelection?: boolean;
}

export interface GridCursor {
  /** The cell that it is on. It is kept while the focus is elsewhere. */
  cell: number | undefined;
  readonly isShown: boolean;
  /** Moves it, or shows it if it was hidden. Gives `false` for a control that is for the view to act on. */
  press(control: Control): boolean;
  /** Tells a screen reader what it is on, and draws again. */
  tell(): void;
  /** The board as a table for a screen reader, in which a cell with an action is a button. */
  outline(caption: string, actionAt: (cell: number) => (() => unknown) | undefined): unknown;
}

/** A cursor that the arrow keys and a gamepad move over a grid. */
export function gridCursor<T extends GameTypes>(
  context: GameContext<T>,
  { size, describe, first, isSelection = false }: CursorGrid,
): GridCursor {
  let cell: number | undefined;
  let hasKeys = false;
  const range = (length: number): number[] => [...Array(length).keys()];

  function show(isShown: boolean): void {
    hasKeys = isShown;
    if (isShown) cell ??= first();
  }

  const cursor: GridCursor = {
    get cell() {
      const [columns, rows] = size();
      // The board may have become smaller.
      return cell! >= columns * rows ? 0 : cell;
    },
    set cell(value) {
      cell = value;
      hasKeys &&= value !== undefined;
    },
    get isShown() {
      return (hasKeys || isSelection) && cell !== undefined && !context.viewing;
    },
    press(control) {
      const [columns, rows] = size();
      const from = cursor.cell!;
      const step = (at: number, back: Control, on: Control, count: number): number =>
        Math.max(0, Math.min(at - Number(control === back) + Number(control === on), count - 1));
      if (!cursor.isShown) show(true);
      else if (!/^(up|down|left|right)$/.test(control)) return false;
      else
        cell =
          step(Math.floor(from / columns), 'up', 'down', rows) * columns +
          step(from % columns, 'left', 'right', columns);
      cursor.tell();
      return true;
    },
    tell() {
      if (cursor.isShown) context.announce(describe(cursor.cell!));
      context.update();
    },
    outline(caption, actionAt) {
      const [columns, rows] = size();
      const renderCell = (at: number): unknown => {
        const action = actionAt(at);
        return html`<td>
          ${action ? html`<button type="button" tabindex="-1" @click=${action}>${describe(at)}</button>` : describe(at)}
        </td>`;
      };
      return html`<table>
        <caption>
          ${caption}
        </caption>
        <tbody>
          ${range(rows).map(
            (row) =>
              html`<tr>
                ${range(columns).map((column) => renderCell(row * columns + column))}
              </tr>`,
          )}
        </tbody>
      </table>`;
    },
  };
  followFocus(context, show, cursor.tell);
  return cursor;
}
