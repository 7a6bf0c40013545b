import type { GameTypes } from '../../core/rules.js';
import type { FeatureSpec } from '../../element/context.js';
import { planOnDemand } from '../on-demand.js';
import type { Clock } from './clock.js';

export interface ClockMembers {
  /** The milliseconds that this run has left; `Infinity` without `time-limit` and until it is ready. */
  readonly timeLeftMs: number;
}

/**
 * @needs [time-limit],[server] - ./clock.js
 *
 * @csspart clock - The time that is left, in the toolbar. In the last ten seconds it also has `urgent`.
 */
export function clock<T extends GameTypes>(): FeatureSpec<T, unknown, ClockMembers> {
  return {
    getters: ['timeLeftMs'],
    create(element) {
      let running: Clock<T> | undefined;
      return {
        get timeLeftMs() {
          return running?.shownMs ?? Infinity;
        },
        plan: planOnDemand(
          element,
          ({ options }) => !!options.timeLimit,
          async () => void (running = new (await import('./clock.js')).Clock(element)),
        ),
      };
    },
  };
}
