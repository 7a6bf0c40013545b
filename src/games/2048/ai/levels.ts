import { hashText, Random } from '../../../core/random.js';
import type { Board } from '../board.js';
import type { Bounds } from './deepen.js';
import { MAX_DEPTH } from './memo.js';

export interface Level {
  maxDepth: number;
  /** How many moves in a hundred are made without looking. */
  slips: number;
}

const LEVELS: Level[] = [
  { maxDepth: 0, slips: 0 },
  { maxDepth: 1, slips: 3 },
  { maxDepth: 1, slips: 0 },
  { maxDepth: 2, slips: 0 },
  { maxDepth: MAX_DEPTH, slips: 0 },
];

/** A level counts its work instead of its time, so it plays the same on every machine. */
const SLICES = 8;

/** The nearest of levels 1 to 5. */
export function levelAt(number: number): Level {
  return LEVELS[Math.min(Math.round(number), LEVELS.length) - 1] ?? LEVELS[0];
}

export function boundsOf({ maxDepth }: Level): Bounds {
  let slices = 0;
  return { maxDepth, isSpent: () => ++slices >= SLICES };
}

/** The careless move, if the level makes one here. The board decides, so that a replay agrees. */
export function slipOf<Move>({ slips }: Level, board: Board, moves: Move[]): Move | undefined {
  const random = new Random(hashText(String(board)));
  return random.below(100) < slips ? moves[random.below(moves.length)] : undefined;
}
