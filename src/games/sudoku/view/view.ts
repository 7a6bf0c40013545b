import { gridCursor, html, keypad } from '../../../kit/element.js';
import type { GameContext, GameView } from '../../../kit/element.js';
import { CELLS, columnOf, DIGITS, isInConflict, PEERS, rowOf } from '../grid.js';
import type { Types } from '../rules.js';

const PENCIL_ICON = 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4';

/** What a hint lays over the board. */
export interface Teaching {
  area: number[];
  proof: number[];
  /** The cell that the hint comes to, once it has. */
  cell: number | undefined;
  /** In place of a cell's pencil marks. */
  marksAt(cell: number): unknown;
  /** In place of the keypad. */
  render(): unknown;
  goOn(): void;
}

export interface SudokuView extends GameView<Types> {
  teach(teaching: Teaching | undefined): void;
}

export function view(context: GameContext<Types>): SudokuView {
  const { text, play, update } = context;
  const renderKeys = keypad(context);
  const cursor = gridCursor(context, {
    size: () => [9, 9],
    first: () => Math.max(0, context.game.state.cells.indexOf(0)),
    describe,
    isSelection: true,
  });
  let hasPencil = false;
  let teaching: Teaching | undefined;

  /** The puzzle is not there to be studied while its clock stands still. */
  const isCovered = (): boolean => !context.isInPlay && !context.game.outcome && !context.viewing;

  function describe(cell: number): string {
    const { givens, cells, notes } = context.game.state;
    const place = text('cell', { row: rowOf(cell) + 1, column: columnOf(cell) + 1 });
    const words = [
      cells[cell] || text('empty'),
      givens[cell] && text('given'),
      isInConflict(cells, cell) && text('conflict'),
      notes[cell].length && `${text('pencil')} ${notes[cell].join(' ')}`,
    ];
    return isCovered() ? place : `${place}: ${words.filter(Boolean).join(', ')}.`;
  }

  function choose(cell: number): void {
    if (!context.isInPlay) return;
    cursor.cell = cell;
    teaching = undefined;
    cursor.tell();
  }

  /** Where nothing can be written, a screen reader hears why. */
  function write(digit: number, isNote: boolean): boolean {
    const cell = cursor.cell!;
    const isWritten = play(isNote ? { cell, note: digit } : { cell, digit });
    if (!isWritten) cursor.tell();
    return isWritten;
  }

  return {
    render({ givens, cells, notes, won }) {
      const chosen = teaching ? teaching.cell : cursor.isShown && !won ? cursor.cell : undefined;
      const twin = !teaching && cells[chosen!];
      const renderCell = (cell: number): unknown => {
        const digit = cells[cell];
        const marks = {
          given: givens[cell],
          chosen: cell === chosen,
          lit: (teaching?.area ?? PEERS[chosen!])?.includes(cell),
          twin: twin && digit === twin,
          conflict: isInConflict(cells, cell),
          proof: teaching?.proof.includes(cell),
          hinted: teaching && [chosen, ...teaching.proof].includes(cell),
        };
        const part = Object.entries(marks).flatMap(([name, isSet]) => (isSet ? name : []));
        const pencilled = DIGITS.map(
          (note) =>
            html`<i class=${note === twin ? 'twin' : ''}
              >${notes[cell].includes(note) ? note : ''}</i
            >`,
        );
        return html`<div part="cell ${part.join(' ')}" @pointerdown=${() => choose(cell)}>
          ${digit ? html`<b>${digit}</b>` : (teaching?.marksAt(cell) ?? (notes[cell].length ? pencilled : ''))}
        </div>`;
      };
      const keys = DIGITS.map((digit) => {
        const count = Math.max(0, 9 - cells.filter((one) => one === digit).length);
        const label = `${digit}, ${text('left', { count })}`;
        return { key: `${digit}`, label, note: count || '✓', mark: count ? '' : 'used' };
      });
      const pencil = {
        key: 'special',
        icon: PENCIL_ICON,
        label: text('pencil'),
        pressed: hasPencil,
      };
      return html`<div class="puzzle ${isCovered() ? 'covered' : ''} ${hasPencil ? 'pencil' : ''}">
        <div class="grid" part="grid" aria-hidden="true" translate="no">
          ${CELLS.map(renderCell)}
        </div>
        ${teaching?.render() ?? renderKeys([[...keys, pencil, 'erase']])}
      </div>`;
    },
    teach(next) {
      teaching = next;
      cursor.cell = next?.cell ?? cursor.cell;
      update();
    },
    changed({ before }) {
      teaching = undefined;
      if (!before) [cursor.cell, hasPencil] = [undefined, false];
    },
    press(control) {
      if (teaching && control === 'confirm') {
        teaching.goOn();
        return true;
      }
      teaching = undefined;
      if (control === 'special') {
        hasPencil = !hasPencil;
        context.announce(text(hasPencil ? 'pencil' : 'pen'));
        update();
        return true;
      }
      if (cursor.press(control)) return true;
      // A gamepad has no digits, so its button counts up.
      return write(
        control === 'erase' ? 0 : (context.game.state.cells[cursor.cell!] + 1) % 10,
        false,
      );
    },
    type(typed) {
      const digit = Number(typed);
      if (cursor.isShown) write(digit, hasPencil && digit > 0);
      else cursor.press('confirm');
    },
    outline: () => cursor.outline(context.title, (cell) => () => choose(cell)),
    caption({ cells, won }) {
      const { difficulty, puzzle } = context.options;
      const count = cells.filter((digit) => !digit).length;
      const name =
        !puzzle && text(`optionDifficulty${difficulty[0].toUpperCase()}${difficulty.slice(1)}`);
      if (!count && !won) return text('full');
      return [name, count && text('left', { count })].filter(Boolean).join(' · ');
    },
    describe: (_, { move }) => describe(move!.cell),
    sound: ({ cells }, { move }) =>
      cells[move!.cell] && !isInConflict(cells, move!.cell)
        ? ['merge', cells[move!.cell]]
        : ['move'],
  };
}
