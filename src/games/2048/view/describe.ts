import type { Direction } from '../../../core/direction.js';
import type { Text } from '../../../element/text.js';
import type { Look } from '../../../features/faces/look.js';
import { digitsOf, EMPTY, type Board } from '../board.js';
import type { SlidingKey } from './sliding-strings.js';
import { traceMove } from './trace.js';

export function describeSlide(
  text: Text<SlidingKey>,
  { nameOf }: Look,
  before: Board,
  move: Direction,
  after: Board,
): string {
  const tiles = traceMove(before, move, after);
  const merged = tiles.filter(({ from }) => from.length === 2).map(({ value }) => nameOf(value));
  const { cell, value } = tiles.find(({ from }) => from.length === 0)!;
  return [
    text(move),
    ...(merged.length > 0 ? [text('merged', { values: merged.join(', ') })] : []),
    text('spawned', { value: nameOf(value), row: cell[0] + 1, column: cell[1] + 1 }),
  ].join(' ');
}

/** The board in the notation of the `board` option: `2|2|X|4`, a row a line. */
export function formatBoard(board: Board): string {
  const mark = (cell: number): string => (cell > 0 ? digitsOf(cell) : cell === EMPTY ? 'X' : '#');
  return board.map((cells) => cells.map(mark).join('|')).join('\n');
}
