import { allowance, deferred, defineRules, oneOf, type TypesOf } from '../../kit/rules.js';
import { deal } from './deal.js';
import { CELLS, DIGITS, isInConflict, PEERS, type Grid } from './grid.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;

export interface SudokuState {
  /** The cells that the player has filled, rightly or not. */
  readonly score: number;
  readonly won: boolean;
  /** The puzzle: 81 digits, row by row, with 0 for an empty cell. */
  readonly givens: Grid;
  /** The same, with the player's digits. */
  readonly cells: Grid;
  /** Each cell's pencil marks, in rising order. */
  readonly notes: readonly (readonly number[])[];
}

/** A digit is entered, and 0 erases the cell. A note is a pencil mark, which is set or taken away. */
export type SudokuMove = { cell: number; digit: number } | { cell: number; note: number };

interface Deal {
  readonly seed: string;
  readonly difficulty: (typeof DIFFICULTIES)[number];
  readonly puzzle: string | null;
}

/** The latest deals, the oldest first. There is room for the next puzzle of each game on a page. */
const dealt = new Map<string, Grid>();
const DEALS_KEPT = 32;

function* givensOf({ seed, difficulty, puzzle }: Deal): Generator<void, Grid> {
  if (puzzle) return [...puzzle].map((mark) => Number(mark) || 0);
  const key = `${difficulty} ${seed}`;
  const givens = dealt.get(key) ?? (yield* deal(seed, DIFFICULTIES.indexOf(difficulty)));
  if (dealt.set(key, givens).size > DEALS_KEPT) dealt.delete([...dealt.keys()][0]);
  return [...givens];
}

function play(state: SudokuState, move: SudokuMove): SudokuState | undefined {
  const { givens, cells, notes } = state;
  const { cell } = move;
  if ('note' in move) {
    const marks = DIGITS.filter((one) => notes[cell].includes(one) !== (one === move.note));
    return cells[cell] ? undefined : { ...state, notes: notes.with(cell, marks) };
  }
  const { digit } = move;
  if (givens[cell] || (digit === cells[cell] && notes[cell].length === 0)) return undefined;
  const next = cells.with(cell, digit);
  return {
    score: CELLS.filter((one) => next[one] && !givens[one]).length,
    won: CELLS.every((one) => next[one] && !isInConflict(next, one)),
    givens,
    cells: next,
    notes: notes.map((marks, one) =>
      marks.filter((mark) => one !== cell && !(mark === digit && PEERS[cell].includes(one))),
    ),
  };
}

export const rules = defineRules({
  id: 'sudoku',
  rankBy: 'time',
  scoresAtEnd: true,
  options: {
    /** Undos allowed in a run: a count, or `unlimited`. */
    undos: allowance('unlimited'),
    /** The hardest reasoning that a puzzle needs: singles, locked candidates, pairs and triples, or fish and wings. */
    difficulty: oneOf(DIFFICULTIES, 'medium'),
    /** A puzzle of your own as text: 81 cells, with a dot, a zero or a blank for an empty one. Such a game is never ranked. */
    puzzle: deferred<string>(),
  },
  resolve: (options) => (options.puzzle ? { ...options, difficulty: 'medium' as const } : options),
  isCustom: ({ puzzle }) => puzzle !== null,
  prepare: givensOf,

  start(options: Deal): SudokuState {
    const dealing = givensOf(options);
    for (;;) {
      const { value: givens } = dealing.next();
      if (givens)
        return { score: 0, won: false, givens, cells: givens, notes: CELLS.map(() => []) };
    }
  },

  readMove(input): SudokuMove | undefined {
    const { cell, digit, note } = Object(input) as Record<string, number>;
    if (!CELLS.includes(cell)) return undefined;
    if (note === undefined)
      return digit === 0 || DIGITS.includes(digit) ? { cell, digit } : undefined;
    return digit === undefined && DIGITS.includes(note) ? { cell, note } : undefined;
  },

  play,

  legalMoves: ({ givens, cells, notes }): SudokuMove[] =>
    CELLS.filter((cell) => !givens[cell]).flatMap((cell) => [
      ...[...DIGITS, 0]
        .filter((digit) => digit !== cells[cell] || notes[cell].length > 0)
        .map((digit) => ({ cell, digit })),
      ...(cells[cell] ? [] : DIGITS.map((note) => ({ cell, note }))),
    ]),

  outcome: ({ won }) => (won ? 'won' : null),
});

export type Types = TypesOf<typeof rules>;

export type SudokuOptions = Types['options'];
