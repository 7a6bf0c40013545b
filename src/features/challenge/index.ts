import { flag, type Option } from '../../core/option.js';
import type { GameTypes } from '../../core/rules.js';
import type { FeatureSpec } from '../../element/context.js';
import { codeInAddress } from '../../platform/link-code.js';
import { onDemand, planOnDemand } from '../on-demand.js';

const settings = {
  /** The result offers a link to this same game with the score to beat, and the game opens such a link. It is to this URL, or without one to the page. */
  challenge: { ...flag, parse: Boolean } as Option<boolean, boolean | string>,
};

/**
 * @fires game-challenge - A challenge was played to its end: `score`, `theirScore`.
 *
 * @csspart challenge - The button that sends a challenge, or sends one back.
 * @csspart ghost - In a challenge, the sender's score at the same point.
 * @csspart their-replay - The button that shows the sender's game.
 * @csspart own-game - A button that leaves a challenge for the player's own game.
 */
export function challenges<T extends GameTypes>(): FeatureSpec<T, typeof settings> {
  return {
    settings,
    create(element) {
      const isOn = (): boolean => element.read(settings).challenge;
      return {
        ...onDemand<T>(element.add, {
          isWanted: isOn,
          load: async () => (await import('./challenge-button.js')).challengeButton,
          isNeededToDraw: true,
        }),
        plan: planOnDemand(
          element,
          () => isOn() && codeInAddress('challenge') !== undefined,
          async () => {
            const taken = new (await import('./taken-challenge.js')).TakenChallenge(element);
            return { plan: (plan) => taken.complete(plan) };
          },
        ),
      };
    },
  };
}
