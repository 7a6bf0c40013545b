import { oneOf, text, type Option, type OptionsOf } from '../../core/option.js';
import type { GameTypes } from '../../core/rules.js';
import type { ElementContext, FeatureSpec } from '../../element/context.js';
import type { FacesOption } from './face-reader.js';

export const lookSettings = {
  /** Pictures or texts in place of the numbers: a list from the smallest value up, or an object by value. */
  faces: { ...text, parse: (input) => input } as FacesOption<unknown>,
  /** With `fruit`, eleven drawn fruits take the place of the numbers. */
  skin: { ...oneOf(['numbers', 'fruit']), isLook: true } as Option<'numbers' | 'fruit'>,
};

/** Starts what draws a look. `wanted` gives the host's settings, with the player's skin over them. */
export type Dress<T extends GameTypes, Schema = typeof lookSettings> = (
  element: ElementContext<T>,
  wanted: () => OptionsOf<Schema>,
) => void;

/**
 * Pictures in place of numbers. All that reads and draws them is fetched when a setting first calls for it.
 *
 * @csspart strip - The row that shows what merges into what, where pictures replace numbers.
 */
export function faces<T extends GameTypes, Schema extends typeof lookSettings>(
  settings: Schema,
  load: () => Promise<{ dress: Dress<T, Schema> }>,
): FeatureSpec<T, Schema> {
  return {
    settings,
    create(element) {
      let wanted: OptionsOf<Schema>;
      let fetching: Promise<void> | undefined;
      const start = async (): Promise<void> => (await load()).dress(element, () => wanted);
      return {
        plan({ chosen, ...plan }) {
          wanted = { ...element.read(settings), ...chosen };
          const { skin, ...pictures } = wanted;
          if (skin === 'fruit' || Object.values(pictures).some(Boolean))
            fetching ??= element.fetch(start, { isNeededToDraw: true });
          return plan;
        },
      };
    },
  };
}
