import type { ReactiveControllerHost } from 'lit';
import type { GameTypes } from '../core/rules.js';
import { whileConnected } from './connection.js';
import type { Action, Feature } from './context.js';

/** The features at work in one element. */
export class FeatureSet<T extends GameTypes> {
  /** Replaced, not changed, so that a hook may add or remove a feature. */
  all: readonly Feature<T>[] = [];
  /** Aborted while the element is not on a page. */
  signal = AbortSignal.abort();

  constructor(host: ReactiveControllerHost) {
    whileConnected(host, (signal) => {
      this.signal = signal;
      for (const feature of this.all) feature.connected?.(signal);
    });
  }

  readonly add = (feature: Feature<T>): (() => void) => {
    this.all = [...this.all, feature];
    if (!this.signal.aborted) feature.connected?.(this.signal);
    return () => (this.all = this.all.filter((other) => other !== feature));
  };

  readonly allow = (action: Action<T>): boolean =>
    this.all.every((feature) => feature.allows?.(action) ?? true);

  /** Tells every feature of an action, unless one of them forbids it. */
  begin(action: Action<T>): boolean {
    if (!this.allow(action)) return false;
    for (const feature of this.all) feature.before?.(action);
    return true;
  }

  /** The answer of the feature last added that has one. */
  latest<Answer>(ask: (feature: Feature<T>) => Answer | undefined): Answer | undefined {
    for (const feature of [...this.all].reverse()) {
      const answer = ask(feature);
      if (answer !== undefined) return answer;
    }
    return undefined;
  }
}
