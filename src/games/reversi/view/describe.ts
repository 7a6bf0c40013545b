import { html, type TemplateResult } from 'lit';
import type { Text } from '../../../element/text.js';
import { EMPTY, MARKS, squareName, squareNumber } from '../board.js';
import type { ReversiOptions } from '../options.js';
import type { ReversiState } from '../rules.js';
import type { ReversiKey } from './strings.js';

type Words = Text<ReversiKey>;

export function describeSquare(
  text: Words,
  { board }: ReversiState,
  name: string,
  legal: string[],
): string {
  const mark = board.join('')[squareNumber(name, board.length)];
  const vacant = legal.includes(name) ? 'legal' : 'empty';
  return `${name} ${text(mark === EMPTY ? vacant : mark === MARKS.black ? 'black' : 'white')}`;
}

/** Whose turn it is, after any pass; or the counts, once the game is over. */
export function describeTurn(
  text: Words,
  { turn, passed, discs }: ReversiState,
  { opponent, player }: ReversiOptions,
  isOver: boolean,
): string {
  if (!turn || isOver) return text('discs', discs);
  const key = opponent === 'human' ? 'toMove' : turn === player ? 'yourTurn' : 'thinking';
  const due = text(key, { side: text(turn) });
  return passed ? `${text('passed', { side: text(passed) })} ${due}` : due;
}

/** The board as a table. Its buttons let a screen reader play without the keyboard. */
export function renderTable(
  text: Words,
  state: ReversiState,
  legal: string[],
  play: (square: string) => void,
): TemplateResult {
  const { board } = state;
  const renderCell = (square: number): TemplateResult => {
    const name = squareName(square, board.length);
    const words = describeSquare(text, state, name, legal);
    return html`<td>
      ${legal.includes(name) ? html`<button type="button" tabindex="-1" @click=${() => play(name)}>${words}</button>` : words}
    </td>`;
  };
  return html`<table>
    <caption>
      ${text('board')}. ${text('discs', state.discs)}
    </caption>
    <tbody>
      ${board.map(
        (_, row) =>
          html`<tr>
            ${board.map((_, column) => renderCell(row * board.length + column))}
          </tr>`,
      )}
    </tbody>
  </table>`;
}
