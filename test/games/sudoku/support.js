// A plain solver that shares no code with the game, and some puzzles.
const NINE = [...Array(9).keys()];
const boxOf = (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
const sees = (one, other) =>
  one % 9 === other % 9 ||
  Math.floor(one / 9) === Math.floor(other / 9) ||
  boxOf(one) === boxOf(other);
const CELLS = [...Array(81).keys()];
export const PEERS = CELLS.map((cell) =>
  CELLS.filter((other) => other !== cell && sees(cell, other)),
);

export const fitting = (cells, cell) =>
  NINE.map((index) => index + 1).filter((digit) =>
    PEERS[cell].every((peer) => cells[peer] !== digit),
  );

/** Up to two. */
export function solutionsOf(cells) {
  const open = CELLS.filter((cell) => !cells[cell]).map((cell) => [cell, fitting(cells, cell)]);
  if (open.length === 0) return [cells];
  const [[cell, digits]] = open.sort(([, one], [, other]) => one.length - other.length);
  const found = [];
  for (const digit of digits)
    if (found.length < 2) found.push(...solutionsOf(cells.with(cell, digit)));
  return found;
}

export const textOfGrid = (cells) => cells.join('').replaceAll('0', '.');

/** Fills in the solution, but for the last few cells. */
export function solve(game, leaving = 0) {
  const [solution] = solutionsOf(game.state.givens);
  const moves = CELLS.filter((cell) => game.state.cells[cell] !== solution[cell]).map((cell) => ({
    cell,
    digit: solution[cell],
  }));
  const left = moves.splice(moves.length - leaving);
  for (const move of moves) game.play(move);
  return left;
}
