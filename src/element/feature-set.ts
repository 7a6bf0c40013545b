import type { ReactiveControllerHost } from 'lit';
import type { GameTypes } from '../core/rules.js';
import type { Home } from '../runtime/home.js';
import { whileConnected } from './connection.js';
import type { Action, Feature } from './context.js';

/** The features at work in one element. */
export class FeatureSet<T extends GameTypes> {
  /** In the order of their places. It is replaced, not changed, so that a hook may add or remove one. */
  all: readonly Feature<T>[] = [];
  /** Aborted while the element is not on a page. */
  signal = AbortSignal.abort();

  readonly #places = new WeakMap<Feature<T>, number>();
  readonly #stays = new WeakMap<Feature<T>, AbortController>();

  constructor(host: ReactiveControllerHost) {
    whileConnected(host, (signal) => {
      this.signal = signal;
      for (const feature of this.all) this.#connect(feature);
    });
  }

  get home(): Home | undefined {
    return this.latest((feature) => feature.home);
  }

  /** `place` is that of its declaration, however late its code has come. With none it goes last. */
  readonly add = (feature: Feature<T>, place = Infinity): (() => void) => {
    const isEarlier = (other: Feature<T>): boolean => this.#places.get(other)! <= place;
    this.#places.set(feature, place);
    this.all = [
      ...this.all.filter(isEarlier),
      feature,
      ...this.all.filter((one) => !isEarlier(one)),
    ];
    if (!this.signal.aborted) this.#connect(feature);
    return () => {
      this.#stays.get(feature)?.abort();
      this.all = this.all.filter((other) => other !== feature);
    };
  };

  readonly allow = (action: Action<T>): boolean =>
    this.all.every((feature) => feature.allows?.(action) ?? true);

  /** Tells every feature of an action, unless one of them forbids it. */
  begin(action: Action<T>): boolean {
    if (!this.allow(action)) return false;
    for (const feature of this.all) feature.before?.(action);
    return true;
  }

  /** The answer of the last feature that has one. */
  latest<Answer>(ask: (feature: Feature<T>) => Answer | undefined): Answer | undefined {
    for (const feature of [...this.all].reverse()) {
      const answer = ask(feature);
      if (answer !== undefined) return answer;
    }
    return undefined;
  }

  #connect(feature: Feature<T>): void {
    if (!feature.connected) return;
    const stay = new AbortController();
    this.#stays.set(feature, stay);
    this.signal.addEventListener('abort', () => stay.abort(), { signal: stay.signal });
    feature.connected(stay.signal);
  }
}
