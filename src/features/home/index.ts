import { allowance, text } from '../../core/option.js';
import type { GameTypes } from '../../core/rules.js';
import { isDailySeed } from '../../core/seed.js';
import type { FeatureSpec } from '../../element/context.js';
import type { Plan } from '../../runtime/session.js';
import { planOnDemand } from '../on-demand.js';
import type { Homes } from './homes.js';

const homeSettings = {
  /** The URL of a board on a leaderboard server, which sets the rules, seed and attempts, and takes the result. It implies `start-screen`. */
  server: text,
  /** A JWT that names your own signed-in reader to the server. */
  playerToken: text,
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
 * Dailies, attempts and a server's leaderboard.
 *
 * @needs [server],[seed=daily i],[attempts],[time-zone],[first-day],[day] - ./homes.js
 * @needs [server] - ./server/index.js
 *
 * @fires game-day - The day changed while the page was open: `day`, `number`.
 * @fires game-result - The server has ranked a run: `runId`, `score`, `rank`, `total`, `reward`, `rewards`.
 * @fires game-match - In a match, one of these changed: the player's `seat`, the seat whose `turn` it is, and the `opponent`'s name.
 *
 * @csspart day - The daily's number or date, under the title.
 * @csspart streak - The streak, in a daily's result.
 * @csspart attempts - The attempts that are left, in a result or on the start screen.
 * @csspart countdown - The time to the next game.
 * @csspart today - A button that leads to today's game.
 * @csspart earlier - A button that leads back to an earlier day's unfinished game.
 * @csspart barred - In a result, why no other run can be begun.
 * @csspart rank - The player's rank on a server's board.
 * @csspart reward - One of the player's reward codes.
 * @csspart copy - The button that copies that code.
 * @csspart entry - A field of the board's entry form.
 * @csspart name - The field that asks for a name.
 * @csspart save - The button that saves that name.
 * @csspart opponent - In a match, who the other player is and whether they are there.
 * @csspart turn - In a match, whose turn it is. On the player's own it also has `own-turn`.
 * @csspart invite - The button that sends a match's link.
 * @csspart accept - The button that accepts an invitation or a challenge.
 * @csspart match - A button that opens one of the player's matches.
 * @csspart matches - The button that leads back to those.
 * @csspart resign - A button that gives up a match.
 * @csspart rematch - The button that begins another with sides swapped.
 * @csspart retry - The button that asks the server again.
 * @csspart practice - The button that starts an unranked game while the server is away.
 */
export function home<T extends GameTypes>(): FeatureSpec<T, typeof homeSettings, DailyMembers> {
  return {
    settings: homeSettings,
    getters: ['dayNumber'],
    create(element) {
      let homes: Homes<T> | undefined;
      function isWanted({ options }: Plan<T>): boolean {
        const { server, timeZone, firstDay, day, attempts } = element.read(homeSettings);
        const isSet = !!(server || timeZone || firstDay || day) || attempts !== 'unlimited';
        return isSet || isDailySeed(options.seed);
      }
      async function start(): Promise<Homes<T>> {
        const [{ Homes }, servers] = await Promise.all([
          import('./homes.js'),
          element.read(homeSettings).server ? import('./server/index.js') : undefined,
        ]);
        return (homes = new Homes(element, homeSettings, servers));
      }
      return {
        get dayNumber() {
          return homes?.dayNumber ?? null;
        },
        plan: planOnDemand(element, isWanted, start),
      };
    },
  };
}
