import type { FeatureSpec } from '../../../element/context.js';
import { planOnDemand } from '../../../features/on-demand.js';
import type { Types } from '../rules.js';

/** Holds a game with a varied opening back until the openings have been fetched. */
export const variedOpenings: FeatureSpec<Types> = {
  create: (element) => ({
    plan: planOnDemand(
      element,
      ({ options }) => options.opening === 'varied',
      async () => void (await import('../headless.js')),
    ),
  }),
};
