import type { GameTypes } from '../core/rules.js';
import type { Effort } from '../core/search.js';
import type { GameContext, ShownGame } from '../element/context.js';
import { asLoadFailure } from '../platform/load-failure.js';
import type { Adviser } from '../platform/search/adviser.js';

/** Finds a move, or `null` if it has none. The signal is aborted when the answer is no longer wanted. */
export type Advise<T extends GameTypes> = (
  game: ShownGame<T>,
  signal: AbortSignal,
  context: GameContext<T>,
) => T['move'] | null | Promise<T['move'] | null>;

/** Advice from one of our engines, which is fetched at its first use and kept while the element is on the page. */
export function fromEngine<T extends GameTypes>(
  load: () => Promise<{ adviser: Adviser<T> }>,
  effortOf: (options: T['options']) => Effort,
): Advise<T> {
  return async ({ state, options }, signal, context) => {
    const { adviser } = await load().catch(asLoadFailure);
    adviser.searcher?.holdUntil(context.signal);
    return adviser.suggest({ state, options }, effortOf(options), signal);
  };
}
