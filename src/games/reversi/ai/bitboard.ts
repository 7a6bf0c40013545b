// A set of squares on the 8x8 board is two 32-bit words, as BigInt is far too slow: the low word
// holds rows 1 to 4 and the high word rows 5 to 8. Bit 0 is a1.

export const COLUMN_A = 0x01010101;
export const CORNERS_LOW = 0x81;
export const CORNERS_HIGH = 0x81 << 24;
const INNER_COLUMNS = 0x7e7e7e7e;

/** The set that `findFlips` or `findMoves` last found, since returning a pair would allocate. */
export const found = new Int32Array(2);

/** For each square, the low and high words of its falling and then its rising diagonal. */
export const DIAGONALS = new Int32Array(64 * 4);
/** For each square, the low and high words of the squares that touch it. */
export const NEIGHBOURS = new Int32Array(64 * 2);

for (let square = 0; square < 64; square++) {
  for (let other = 0; other < 64; other++) {
    const across = (other & 7) - (square & 7);
    const down = (other >> 3) - (square >> 3);
    const word = other >> 5;
    if (across === down) DIAGONALS[square * 4 + word] |= 1 << other;
    if (across === -down) DIAGONALS[square * 4 + 2 + word] |= 1 << other;
    if (Math.abs(across) < 2 && Math.abs(down) < 2) NEIGHBOURS[square * 2 + word] |= 1 << other;
  }
}

// These three describe one line of eight squares, and are indexed by (place played << 8) | byte.
/** From the opponent's discs: the squares just past each unbroken run of them. */
const RUN_ENDS = new Uint8Array(8 << 8);
/** From the mover's discs: the squares between the place and the nearest on each side. */
const BETWEEN = new Uint8Array(8 << 8);
const BETWEEN_COUNT = new Uint8Array(8 << 8);

for (let index = 0; index < 8 << 8; index++) {
  const place = index >> 8;
  for (const step of [-1, 1]) {
    let end = place + step;
    while (end >= 0 && end < 8 && (index >> end) & 1) end += step;
    if (end >= 0 && end < 8) RUN_ENDS[index] |= 1 << end;

    let gap = 0;
    for (end = place + step; end >= 0 && end < 8 && !((index >> end) & 1); end += step) {
      gap |= 1 << end;
    }
    if (end >= 0 && end < 8) BETWEEN[index] |= gap;
  }
  BETWEEN_COUNT[index] = countBits(BETWEEN[index], 0);
}

export function countBits(low: number, high: number): number {
  low = (low - ((low >>> 1) & 0x55555555)) | 0;
  high = (high - ((high >>> 1) & 0x55555555)) | 0;
  low = (low & 0x33333333) + ((low >>> 2) & 0x33333333);
  high = (high & 0x33333333) + ((high >>> 2) & 0x33333333);
  const nibbles = (low + high) | 0;
  return Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f), COLUMN_A) >>> 24;
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & (0 - word));
}

export function lowBitOf(square: number): number {
  return (1 << square) & ((square - 32) >> 31);
}

export function highBitOf(square: number): number {
  return (1 << square) & ((31 - square) >> 31);
}

// Each multiplication below gathers a line's eight bits into one byte, or spreads them out again.

function columnByte(low: number, high: number, column: number): number {
  const bits = ((low >>> column) & COLUMN_A) | (((high >>> column) & COLUMN_A) << 4);
  return Math.imul(bits, 0x01020408) >>> 24;
}

function diagonalByte(squares: number): number {
  return Math.imul(squares, COLUMN_A) >>> 24;
}

function flipsInLine(place: number, mine: number, theirs: number): number {
  return BETWEEN[(place << 8) | (RUN_ENDS[(place << 8) | theirs] & mine)];
}

/** Puts the discs that a move would flip into `found`, and tells whether there are any. */
export function findFlips(
  square: number,
  myLow: number,
  myHigh: number,
  theirLow: number,
  theirHigh: number,
): boolean {
  const column = square & 7;
  const inColumn = flipsInLine(
    square >> 3,
    columnByte(myLow, myHigh, column),
    columnByte(theirLow, theirHigh, column),
  );
  let low = (Math.imul(inColumn & 15, 0x00204081) & COLUMN_A) << column;
  let high = (Math.imul(inColumn >> 4, 0x00204081) & COLUMN_A) << column;

  for (let at = square * 4; at < square * 4 + 4; at += 2) {
    const lineLow = DIAGONALS[at];
    const lineHigh = DIAGONALS[at + 1];
    const mine = diagonalByte((myLow & lineLow) | (myHigh & lineHigh));
    const theirs = diagonalByte((theirLow & lineLow) | (theirHigh & lineHigh));
    const inEveryRow = Math.imul(flipsInLine(column, mine, theirs), COLUMN_A);
    low |= inEveryRow & lineLow;
    high |= inEveryRow & lineHigh;
  }

  const shift = square & 24;
  if (square < 32) {
    low |= flipsInLine(column, (myLow >>> shift) & 255, (theirLow >>> shift) & 255) << shift;
  } else {
    high |= flipsInLine(column, (myHigh >>> shift) & 255, (theirHigh >>> shift) & 255) << shift;
  }
  found[0] = low;
  found[1] = high;
  return (low | high) !== 0;
}

/** How many discs a move on the board's last empty square flips. */
export function countLastFlips(square: number, low: number, high: number): number {
  const place = (square & 7) << 8;
  const at = square * 4;
  return (
    BETWEEN_COUNT[place | (((square < 32 ? low : high) >>> (square & 24)) & 255)] +
    BETWEEN_COUNT[((square >> 3) << 8) | columnByte(low, high, square & 7)] +
    BETWEEN_COUNT[place | diagonalByte((low & DIAGONALS[at]) | (high & DIAGONALS[at + 1]))] +
    BETWEEN_COUNT[place | diagonalByte((low & DIAGONALS[at + 2]) | (high & DIAGONALS[at + 3]))]
  );
}

function movesAlongRows(mine: number, theirs: number): number {
  const inner = theirs & INNER_COLUMNS;
  const pairs = inner & (inner >>> 1);
  let left = inner & (mine >>> 1);
  left |= inner & (left >>> 1);
  left |= pairs & (left >>> 2);
  left |= pairs & (left >>> 2);
  // To the right, the carry of an addition runs through the opponent's discs.
  return (left >>> 1) | ((inner + (inner & (mine << 1))) & ~inner);
}

/** Puts the legal moves into `found`. */
export function findMoves(
  myLow: number,
  myHigh: number,
  theirLow: number,
  theirHigh: number,
): void {
  let low = movesAlongRows(myLow, theirLow);
  let high = movesAlongRows(myHigh, theirHigh);
  // A word is four rows deep, so three steps cross it; then the run carries into the other word.
  for (let step = 7; step <= 9; step++) {
    const carry = 32 - step;
    const lowRuns = step === 8 ? theirLow : theirLow & INNER_COLUMNS;
    const highRuns = step === 8 ? theirHigh : theirHigh & INNER_COLUMNS;

    let first = lowRuns & (myLow << step);
    first |= lowRuns & (first << step);
    first |= lowRuns & (first << step);
    let second = highRuns & ((myHigh << step) | ((myLow | first) >>> carry));
    second |= highRuns & (second << step);
    second |= highRuns & (second << step);
    low |= first << step;
    high |= (second << step) | (first >>> carry);

    first = highRuns & (myHigh >>> step);
    first |= highRuns & (first >>> step);
    first |= highRuns & (first >>> step);
    second = lowRuns & ((myLow >>> step) | ((myHigh | first) << carry));
    second |= lowRuns & (second >>> step);
    second |= lowRuns & (second >>> step);
    high |= first >>> step;
    low |= (second >>> step) | (first << carry);
  }
  found[0] = low & ~(myLow | theirLow);
  found[1] = high & ~(myHigh | theirHigh);
}

/** Writes a set's squares into `list` from `start` on, and gives where they end. */
export function listSquares(low: number, high: number, list: Uint8Array, start: number): number {
  let end = start;
  for (; low !== 0; low &= low - 1) list[end++] = lowestBit(low);
  for (; high !== 0; high &= high - 1) list[end++] = 32 + lowestBit(high);
  return end;
}
