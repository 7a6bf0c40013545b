import type { Board } from '../board.js';

/** How a level plays. */
export interface Level {
  /** Plies searched. */
  readonly depth: number;
  /** From this many empty squares on, it plays perfectly. */
  readonly exactEmpties: number;
  /** Each move gets a random bonus of up to this many discs. */
  readonly noise: number;
}

/** Levels 1 to 5 have no time limit of their own, so they play alike on every machine. */
export const FIXED_LEVELS: readonly Level[] = [
  { depth: 1, exactEmpties: 0, noise: 150 },
  { depth: 1, exactEmpties: 0, noise: 28 },
  { depth: 2, exactEmpties: 4, noise: 11 },
  { depth: 3, exactEmpties: 8, noise: 4 },
  { depth: 6, exactEmpties: 14, noise: 0 },
];

export const TOP_LEVEL = FIXED_LEVELS.length + 1;
export const TOP_LEVEL_MS = 1000;

/** Until this many discs are down, every level has at least this much noise, so openings vary. */
export const OPENING_DISCS = 10;
export const OPENING_NOISE = 2;

/** With every empty square a move, a search under the free rules cannot go as deep. */
export function underFreeRules({ depth, exactEmpties, noise }: Level): Level {
  return { depth: Math.min(depth, 4), exactEmpties: Math.min(exactEmpties, 9), noise };
}

/** The most empty squares on which the solver stands a fair chance within a time. */
export function solverReach(timeMs: number): number {
  // Each further square takes about two and a half times as long.
  let empties = 14;
  for (let needed = 4; needed <= timeMs && empties < 64; needed *= 2.5) empties++;
  return empties;
}

/** Whether trained patterns judge this game. The others have a hand-made evaluation. */
export function hasPatterns({ board, rules }: { board: Board; rules: string }): boolean {
  return board.length === 8 && rules !== 'free';
}
