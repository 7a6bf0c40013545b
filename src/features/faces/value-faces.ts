import type { GameTypes } from '../../core/rules.js';
import type { FeatureSpec, GameContext } from '../../element/context.js';
import { faces, lookSettings } from './index.js';
import type { ValueRange, ValueLook } from './value-look.js';

export interface Faces<T extends GameTypes> extends FeatureSpec<T, typeof lookSettings> {
  /** A value's face as a template that fills its parent, or else its number. */
  render(value: number, context: GameContext<T>): unknown;
  /** What a screen reader should call a value. */
  nameOf(value: number, context: GameContext<T>): string;
}

/** The `faces` and `skin` attributes, for a game whose values double. */
export function valueFaces<T extends GameTypes>(values: ValueRange<T>): Faces<T> {
  const looks = new WeakMap<GameContext<T>, ValueLook>();
  return {
    ...faces(lookSettings, async () => ({
      dress: (await import('./value-look.js')).dressValues(values, looks),
    })),
    render: (value, context) => looks.get(context)?.render(value) ?? value,
    nameOf: (value, context) => looks.get(context)?.nameOf(value) ?? `${value}`,
  };
}
