import type { GameTypes } from '../core/rules.js';
import type { GameContext } from '../element/context.js';
import { isLoadFailure } from '../platform/load-failure.js';

/** In place of the result of a search that has a fault in it. Another try would only repeat that. */
export const FAULT = Symbol('fault');

/** The searches under way in each element: a hint and an opponent may be at work at once. */
const searchCounts = new WeakMap<object, number>();

function countSearch<T extends GameTypes>(context: GameContext<T>, step: number): void {
  const count = (searchCounts.get(context) ?? 0) + step;
  searchCounts.set(context, count);
  context.setState('thinking', count > 0);
}

/**
 * Runs a search, and tries it again if its code does not load. Gives `undefined` as soon as
 * `isWanted` stops being true, and `FAULT` for a search that throws, which the page is told of.
 */
export async function think<T extends GameTypes, Result>(
  context: GameContext<T>,
  isWanted: () => boolean,
  search: (signal: AbortSignal) => Promise<Result>,
  onFailure?: () => void,
): Promise<Result | typeof FAULT | undefined> {
  const stale = new AbortController();
  const signal = AbortSignal.any([stale.signal, context.signal]);
  if (signal.aborted) return undefined;
  const remove = context.add({ updated: () => isWanted() || stale.abort() });
  countSearch(context, 1);
  const attempt = (): Promise<Result | typeof FAULT> =>
    search(signal).catch((error: unknown) => {
      if (signal.aborted || isLoadFailure(error)) throw error;
      reportError(error);
      return FAULT;
    });
  const result = await new Promise<Result | typeof FAULT | undefined>((resolve) => {
    signal.addEventListener('abort', () => resolve(undefined));
    context.fetch(attempt, { signal, onFailure }).then(resolve, () => {});
  });
  remove();
  countSearch(context, -1);
  const isFresh = !signal.aborted && isWanted();
  stale.abort();
  return isFresh ? result : undefined;
}
