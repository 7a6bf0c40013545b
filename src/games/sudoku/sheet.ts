import { ALL_DIGITS, CELLS, digitOf, PEERS, UNITS, type Grid } from './grid.js';

/** For each cell, its three units as a mask. */
const UNITS_OF = CELLS.map((cell) =>
  UNITS.reduce((mask, unit, index) => mask | (Number(unit.includes(cell)) << index), 0),
);

/** The digits that no other cell of a cell's box, row or column has. */
export function freeAt(grid: Grid, cell: number): number {
  const peers = PEERS[cell];
  let used = 0;
  for (let index = 0; index < 20; index++) used |= 1 << grid[peers[index]];
  return ALL_DIGITS & ~(used >> 1);
}

/** A grid that is being solved, with the digits that each empty cell can still hold. */
export class Sheet {
  readonly digits: number[];
  /** An empty cell has lost its last digit, or a digit its last place in a unit. */
  isBroken = false;
  /** The units that may have gained a single since they were last looked at. */
  changed = 2 ** 27 - 1;

  constructor(
    grid: Grid,
    readonly candidates = grid.map((digit, cell) => (digit ? 0 : freeAt(grid, cell))),
  ) {
    this.digits = grid.slice();
  }

  ruleOut(cell: number, digits: number): void {
    const { candidates } = this;
    if (!(candidates[cell] & digits)) return;
    this.changed |= UNITS_OF[cell];
    if (!(candidates[cell] &= ~digits)) this.isBroken = true;
  }

  place(cell: number, bit: number): void {
    const peers = PEERS[cell];
    this.digits[cell] = digitOf(bit);
    this.candidates[cell] = 0;
    this.changed |= UNITS_OF[cell];
    for (let index = 0; index < 20; index++) this.ruleOut(peers[index], bit);
  }

  /** Fills each cell that has one digit left or is a digit's last place in a unit, until there is none. */
  placeSingles(): void {
    const { candidates, digits } = this;
    while (this.changed && !this.isBroken) {
      const last = 31 - Math.clz32(this.changed);
      const unit = UNITS[last];
      this.changed ^= 1 << last;
      let once = 0;
      let twice = 0;
      let placed = 0;
      for (let index = 0; index < 9; index++) {
        twice |= once & candidates[unit[index]];
        once |= candidates[unit[index]];
        placed |= 1 << digits[unit[index]];
      }
      if ((once | (placed >> 1)) !== ALL_DIGITS) this.isBroken = true;
      for (let index = 0; once && index < 9; index++) {
        const mask = candidates[unit[index]];
        const single = mask & (mask - 1) ? mask & ~twice : mask;
        if (single) this.place(unit[index], single & -single);
      }
    }
  }
}
