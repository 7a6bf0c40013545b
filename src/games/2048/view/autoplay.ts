import type { FeatureSpec } from '../../../element/context.js';
import { planOnDemand } from '../../../features/on-demand.js';
import type { Types } from '../rules.js';
import { autoplaySettings } from './autoplay-settings.js';

export const autoplay: FeatureSpec<Types, typeof autoplaySettings> = {
  settings: autoplaySettings,
  create: (element) => ({
    plan: planOnDemand(
      element,
      () => element.read(autoplaySettings).autoplay,
      async () => (await import('./takeover.js')).startAutoplay(element),
    ),
  }),
};
