import { text } from '../../core/option.js';
import type { GameTypes } from '../../core/rules.js';
import type { FeatureSpec } from '../../element/context.js';
import { planOnDemand } from '../on-demand.js';

export const serverSettings = {
  /** The URL of a board on a leaderboard server, which sets the rules, seed and attempts, and takes the result. It implies `start-screen`. */
  server: text,
  /** A JWT that names your own signed-in reader to the server. */
  playerToken: text,
};

/**
 * @fires game-result - The server has ranked a run: `runId`, `score`, `rank`, `total`, `reward`.
 *
 * @csspart rank - The rank that the server gave a result.
 * @csspart reward - The player's reward code.
 * @csspart name - The field that asks for a name.
 * @csspart save - The button that saves that name.
 * @csspart practice - The button that starts an unranked game while the server is away.
 */
export function server<T extends GameTypes>(): FeatureSpec<T, typeof serverSettings> {
  return {
    settings: serverSettings,
    create: (element) => ({
      plan: planOnDemand(
        element,
        () => !!element.read(serverSettings).server,
        async () => (await import('./serving.js')).startServing(element),
      ),
    }),
  };
}
