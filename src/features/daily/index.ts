import { allowance, text } from '../../core/option.js';
import type { GameTypes } from '../../core/rules.js';
import { isDailySeed } from '../../core/seed.js';
import type { FeatureSpec } from '../../element/context.js';
import { planOnDemand } from '../on-demand.js';
import type { Days } from './days.js';

export const dailySettings = {
  /** Where the day changes, for `seed="daily"`, `attempts` and streaks: `UTC`, `local`, or a name such as `Europe/Berlin`. UTC if not set. */
  timeZone: text,
  /** The date of daily number 1, such as `2027-01-01`. */
  firstDay: text,
  /** A past date, whose daily is played in place of today's. A run begun after its day is unranked. */
  day: text,
  /** Runs a day: a count, or `unlimited`. Only a server can enforce it. */
  attempts: allowance('unlimited'),
};

export interface DailyMembers {
  /** The number of the day on the board, or `null` without `first-day` and until it is ready. */
  readonly dayNumber: number | null;
}

/**
 * Dailies and attempts.
 *
 * @fires game-day - The day changed while the page was open: `day`, `number`.
 *
 * @csspart day - The daily's number or date, under the title.
 * @csspart streak - The streak, in a daily's result.
 * @csspart attempts - The attempts that are left, in a result or on the start screen.
 * @csspart countdown - The time to the next game.
 * @csspart today - A button that leads to today's game.
 * @csspart earlier - A button that leads back to an earlier day's unfinished game.
 */
export function daily<T extends GameTypes>(): FeatureSpec<T, typeof dailySettings, DailyMembers> {
  return {
    settings: dailySettings,
    getters: ['dayNumber'],
    create(element) {
      let days: Days<T> | undefined;
      return {
        get dayNumber() {
          return days?.dayNumber ?? null;
        },
        plan: planOnDemand(
          element,
          ({ options }) => {
            const { timeZone, firstDay, day, attempts } = element.read(dailySettings);
            return (
              isDailySeed(options.seed) ||
              !!(timeZone || firstDay || day) ||
              attempts !== 'unlimited'
            );
          },
          async () => (days = new (await import('./days.js')).Days(element, dailySettings)),
        ),
      };
    },
  };
}
