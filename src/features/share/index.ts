import { flag, type Option } from '../../core/option.js';
import type { GameTypes } from '../../core/rules.js';
import type { FeatureSpec } from '../../element/context.js';
import type { GameSpec } from '../../element/spec.js';
import { onDemand } from '../on-demand.js';

const settings = {
  /** Puts a Share button on the result. Its text links to this URL, or without one to the page. */
  share: { ...flag, parse: Boolean } as Option<boolean, boolean | string>,
};

export interface ShareMethods {
  /** The text that Share sends. It gives no move away. */
  shareText(): Promise<string>;
}

/**
 * @needs [share] - ./share-button.js
 *
 * @fires game-share - The player shared or copied a result: `text`.
 *
 * @csspart share - The Share button.
 */
export function sharing<T extends GameTypes>(
  spec: GameSpec<T>,
): FeatureSpec<T, typeof settings, ShareMethods> {
  const load = (): Promise<typeof import('./share-button.js')> => import('./share-button.js');
  return {
    settings,
    methods: ['shareText'],
    create: ({ read, add, fetchOrReject, whenLoaded }) => ({
      ...onDemand<T>(add, {
        isWanted: () => read(settings).share,
        load: async () => (await load()).shareButton(spec),
        isNeededToDraw: true,
      }),
      shareText: async () => (await fetchOrReject(load)).shareText(spec, await whenLoaded()),
    }),
  };
}
