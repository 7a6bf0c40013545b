import type { Text } from '../../../element/text.js';
import { EMPTY, MARKS, squareNumber } from '../board.js';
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
