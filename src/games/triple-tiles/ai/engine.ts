import type { Clock, Effort, Engine, Search } from '../../../core/search.js';
import { isTrayFull, type TripleTilesState } from '../state.js';
import { beamSearch } from './beam.js';
import { follow, setUp, type Puzzle } from './position.js';

/** `level` makes no difference: a suggestion is either proved or not given. */
export interface SuggestRequest extends Effort {
  state: TripleTilesState;
}

export interface TripleTilesEngine extends Engine {
  /** A pick after which the game can be won with no skill, or `null` if none was found in time. */
  suggest(request: SuggestRequest, clock: Clock): Search<{ pick: number } | null>;
}

const DEFAULT_TIME_MS = 1000;
const SLICE_MS = 2;
const FIRST_WIDTH = 8;
/** Bounds the beam's memory, and the time that sorting one depth takes between yields. */
const MAX_WIDTH = 2048;

/** Every tile of the puzzle: those that `ids` names first, in that order. */
function orderOf(puzzle: Puzzle, ids: readonly number[]): number[] {
  const tileById = new Map(puzzle.ids.map((id, tile) => [id, tile]));
  return [...new Set([...ids, ...puzzle.ids])].flatMap((id) => tileById.get(id) ?? []);
}

/** Runs a search that yields very often in slices of time. Gives `null` at the deadline. */
function* until<Result>(
  deadline: number,
  clock: Clock,
  search: Search<Result>,
): Search<Result | null> {
  let sliceEnd = clock() + SLICE_MS;
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
    const now = clock();
    if (now >= deadline) return null;
    if (now < sliceEnd) continue;
    yield;
    sliceEnd = clock() + SLICE_MS;
  }
}

export function createEngine(): TripleTilesEngine {
  /** The last win found, as ids. A player who takes each hint is led along it with no search. */
  let lastWin: readonly number[] = [];

  function* findWin(state: TripleTilesState): Search<number[] | null> {
    const [puzzle, start] = setUp(state);
    const planned = orderOf(puzzle, state.plan);
    const asIds = (win: number[]): number[] => win.map((tile) => puzzle.ids[tile]);
    const known = follow(puzzle, start, planned) ?? follow(puzzle, start, orderOf(puzzle, lastWin));
    if (known) return asIds(known);
    for (let width = FIRST_WIDTH; width <= MAX_WIDTH; width *= 2) {
      const result = yield* beamSearch(puzzle, start, planned, width);
      if (result !== 'too-narrow') return result === 'lost' ? null : asIds(result);
    }
    return null;
  }

  return {
    *suggest({ state, timeMs = DEFAULT_TIME_MS }: SuggestRequest, clock: Clock) {
      if (state.won || isTrayFull(state)) return null;
      const win = yield* until(clock() + timeMs, clock, findWin(state));
      if (!win) return null;
      lastWin = win;
      return { pick: win[0] };
    },
  };
}
