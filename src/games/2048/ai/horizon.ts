import { leftColumns, rightColumns, scoreLines, spread, type RowTables } from './row-tables.js';

/** The mean, over where a tile of `rank` may land among four packed rows, of the best reply's score. */
export type Horizon = (
  a: number,
  b: number,
  c: number,
  d: number,
  rank: number,
  lost: number,
) => number;

/** A bit for each empty cell of four packed rows. Cell 5 is in row 1 and column 1. */
export function emptyCells(a: number, b: number, c: number, d: number): number {
  return emptyInTwoRows(a | (b << 16)) | (emptyInTwoRows(c | (d << 16)) << 8);
}

function emptyInTwoRows(rows: number): number {
  let bits = rows | (rows >>> 2);
  bits = ~(bits | (bits >>> 1)) & 0x1111_1111;
  bits = (bits | (bits >>> 3)) & 0x0303_0303;
  bits = (bits | (bits >>> 6)) & 0x000f_000f;
  return (bits | (bits >>> 12)) & 0xff;
}

/** 1 unless two packed lines are the same. */
function differs(one: number, other: number): number {
  return -(one ^ other) >>> 31;
}

/**
 * The search's last step, where most of its time goes. A new tile changes one line of each slide,
 * so the board is slid once in each direction and only that line is redone for each cell.
 */
export function createHorizon({ towardsStart, towardsEnd, scores }: RowTables): Horizon {
  /** The rows, then the columns. */
  const lines = new Int32Array(8);
  const cells = new Int32Array(16);
  const bestReplies = new Int32Array(16);

  function tryDirection(slides: Uint16Array, vertical: boolean, count: number, rank: number): void {
    const first = vertical ? 4 : 0;
    const lineShift = vertical ? 0 : 2;
    const a = slides[lines[first]];
    const b = slides[lines[first + 1]];
    const c = slides[lines[first + 2]];
    const d = slides[lines[first + 3]];
    const movedLines =
      differs(a, lines[first]) |
      (differs(b, lines[first + 1]) << 1) |
      (differs(c, lines[first + 2]) << 2) |
      (differs(d, lines[first + 3]) << 3);
    const along = scoreLines(scores, a | (b << 16), c | (d << 16));
    const left = leftColumns(a, b, c, d);
    const right = rightColumns(a, b, c, d);

    for (let index = 0; index < count; index++) {
      const place = (cells[index] >> lineShift) & 3;
      const offset = (cells[index] >> (2 - lineShift)) & 3;
      const line = lines[first + place];
      const withTile = line | (rank << (4 * offset));
      const slid = slides[line];
      const slidWithTile = slides[withTile];
      const change = slid ^ slidWithTile;
      const across = scoreLines(
        scores,
        left ^ (spread(change) << (4 * place)),
        right ^ (spread(change >> 8) << (4 * place)),
      );
      const score =
        along - scores[(place << 16) | slid] + scores[(place << 16) | slidWithTile] + across;
      // Masks stand in for two tests here, as the processor cannot predict either.
      const ifLegal = -((movedLines & ~(1 << place)) | (slidWithTile ^ withTile)) >> 31;
      const gain = (score - bestReplies[index]) | 0;
      bestReplies[index] += gain & ~(gain >> 31) & ifLegal;
    }
  }

  return (a, b, c, d, rank, lost) => {
    const left = leftColumns(a, b, c, d);
    const right = rightColumns(a, b, c, d);
    lines[0] = a;
    lines[1] = b;
    lines[2] = c;
    lines[3] = d;
    lines[4] = left & 0xffff;
    lines[5] = left >>> 16;
    lines[6] = right & 0xffff;
    lines[7] = right >>> 16;
    let count = 0;
    for (let empties = emptyCells(a, b, c, d); empties; empties &= empties - 1) {
      cells[count] = 31 - Math.clz32(empties & -empties);
      bestReplies[count++] = lost;
    }
    for (let move = 0; move < 4; move++) {
      tryDirection(move & 1 ? towardsEnd : towardsStart, move < 2, count, rank);
    }
    let sum = 0;
    for (let index = 0; index < count; index++) sum += bestReplies[index];
    return (sum / count) | 0;
  };
}
