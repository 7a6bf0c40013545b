import { lessonFor } from './lesson.js';
import type { SudokuMove, SudokuState } from './rules.js';

/** The move that a hint leads to. It takes too little time to need a worker. */
export const adviser = {
  async suggest(
    { state }: { state: object },
    _: unknown,
    signal?: AbortSignal,
  ): Promise<SudokuMove> {
    signal?.throwIfAborted();
    return lessonFor(state as SudokuState).move;
  },
};
