export type Colour = 'black' | 'white';

/** Rows from top to bottom, a character for each square. */
export type Board = readonly string[];

export const MARKS = { black: 'X', white: 'O' } as const;
export const EMPTY = '-';

export function otherColour(colour: Colour): Colour {
  return colour === 'black' ? 'white' : 'black';
}

/** Squares are numbered row by row, from 0 for a1 at the top left. */
export function squareName(square: number, size: number): string {
  return String.fromCharCode(97 + (square % size)) + (Math.floor(square / size) + 1);
}

/** The number of a square such as `f5`, or -1 if this board has no such square. */
export function squareNumber(name: string, size: number): number {
  const [column, row] = [name.charCodeAt(0) - 97, Number(name.slice(1)) - 1];
  return /^[a-j][1-9]0?$/.test(name) && column < size && row < size ? row * size + column : -1;
}

export function rowsOf(cells: string, size: number): Board {
  return Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
}

/** The squares whose discs a disc of this colour would outflank from an empty square. */
export function outflanked(board: Board, square: number, colour: Colour): number[] {
  const size = board.length;
  const [mine, theirs] = [MARKS[colour], MARKS[otherColour(colour)]];
  const flips: number[] = [];
  for (const down of [-1, 0, 1]) {
    for (const across of [-1, 0, 1]) {
      const run: number[] = [];
      let row = Math.floor(square / size) + down;
      let column = (square % size) + across;
      for (; board[row]?.[column] === theirs; row += down, column += across) {
        run.push(row * size + column);
      }
      if (board[row]?.[column] === mine) flips.push(...run);
    }
  }
  return flips;
}

/** The sides that a board may have. */
export const SIZES = [6, 8, 10];
