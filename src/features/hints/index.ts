import type { GameTypes } from '../../core/rules.js';
import type { ElementContext, Feature, FeatureSpec } from '../../element/context.js';
import { HINT_ICON } from '../../element/frame/icons.js';
import { hintsLeft } from '../../element/hints-left.js';
import { elementSettings } from '../../element/planner.js';
import { untilPlayGoesOn } from '../until-play-goes-on.js';
import { areHintsAllowed } from './allowed.js';
import type { HintGiver, HintSpec } from './hint-giver.js';

/** A game's way to find and show a hint, or the way to fetch that. */
export type HintSource<T extends GameTypes> =
  HintSpec<T> | (() => Promise<{ hinting: HintSpec<T> }>);

export interface HintMethods<T extends GameTypes> {
  /** Finds a good move and shows it on the board, or gives `null`, as it does with no hint left. The run then counts as assisted. */
  hint(): Promise<T['move'] | null>;
}

function create<T extends GameTypes>(
  element: ElementContext<T>,
  spec: HintSource<T>,
): Feature<T> & HintMethods<T> {
  let giver: HintGiver<T> | undefined;
  async function give(onFailure: () => void): Promise<T['move'] | null> {
    const context = await element.whenLoaded();
    const { state } = context.game;
    const load = (): Promise<[typeof import('./hint-giver.js'), { hinting: HintSpec<T> }]> =>
      Promise.all([
        import('./hint-giver.js'),
        typeof spec === 'function' ? spec() : { hinting: spec },
      ]);
    const code = await untilPlayGoesOn(element, (signal) =>
      element.fetch(load, { signal, onFailure }),
    );
    if (!code) return null;
    const [{ HintGiver }, { hinting }] = code;
    return (giver ??= new HintGiver(context, hinting)).give(state, onFailure);
  }
  // A caller is not kept waiting for code that has failed to load. The hint still shows if it comes.
  const hint = (): Promise<T['move'] | null> =>
    new Promise((resolve) => void give(() => resolve(null)).then(resolve));
  return {
    hint,
    tools(usual, context) {
      const { text, isInPlay, read, facts } = context;
      const count = hintsLeft(read, facts);
      const label = text(count < Infinity ? 'hintLeft' : 'hint', { count });
      const disabled = !isInPlay || !count;
      const tool = { part: 'hint', label, icon: HINT_ICON, count, disabled, action: hint };
      return read(elementSettings).hints && areHintsAllowed(context) ? [tool, ...usual] : usual;
    },
  };
}

/**
 * A hint button and a `hint()` method. The view's `showHint` marks the move.
 *
 * @csspart hint - The hint button.
 *
 * @cssstate thinking - A search is under way, for a hint or for the computer's move.
 */
export function hints<T extends GameTypes>(
  spec: HintSource<T>,
): FeatureSpec<T, unknown, HintMethods<T>> {
  return { methods: ['hint'], create: (element) => create(element, spec) };
}
