import type { GameTypes } from '../core/rules.js';
import type { ElementContext, Feature, GameContext } from '../element/context.js';
import type { FetchOptions } from '../element/fetcher.js';
import type { Change, Plan } from '../runtime/session.js';

interface Demand<T extends GameTypes> extends Pick<FetchOptions, 'isNeededToDraw' | 'isOptional'> {
  /** Asked after each drawing, until it is true. */
  isWanted(context: GameContext<T>, change: Change<T> | undefined): boolean;
  /** Fetches the code, and gives the way to start the feature. */
  load(): Promise<(context: GameContext<T>) => Feature<T>>;
}

/** A feature whose code is fetched when it is first wanted, and takes its declared place through `add`. It hears of the last change that it missed. */
export function onDemand<T extends GameTypes>(
  add: ElementContext<T>['add'],
  { isWanted, load, ...options }: Demand<T>,
): Feature<T> {
  let isAskedFor = false;
  let missed: Change<T> | undefined;
  async function start(context: GameContext<T>): Promise<void> {
    const feature = (await load())(context);
    add(feature);
    feature.updated?.(context, missed);
    context.update();
  }
  return {
    updated(context, change) {
      missed = change ?? missed;
      if (isAskedFor || !isWanted(context, change)) return;
      isAskedFor = true;
      void context.fetch(() => start(context), options);
    },
  };
}

export type Planning<T extends GameTypes> = Required<Pick<Feature<T>, 'plan'>>;

/** A `plan` hook for a feature that is fetched when it is first wanted. No game is opened meanwhile. */
export function planOnDemand<T extends GameTypes>(
  { fetch, replan }: ElementContext<T>,
  isWanted: (plan: Plan<T>) => boolean,
  start: () => Promise<Planning<T> | void>,
): Planning<T>['plan'] {
  let fetching: Promise<void> | undefined;
  let started: Planning<T> | undefined;
  return (plan) => {
    if (!started && !isWanted(plan)) return plan;
    fetching ??= fetch(start).then((planning) => {
      started = planning ?? { plan: (same) => same };
      replan();
    });
    return started?.plan(plan);
  };
}
