import { oneOf } from '../../core/option.js';
import type { GameTypes } from '../../core/rules.js';
import type { Feature, FeatureSpec } from '../../element/context.js';
import { swipe } from '../../platform/input/swipe.js';

const settings = {
  /** Where a swipe counts: on the board, or anywhere on the element but its buttons. */
  swipe: oneOf(['board', 'element']),
};

function create<T extends GameTypes>(): Feature<T> {
  let isListening = false;
  return {
    updated(context) {
      const { surface, read, press } = context;
      const areas = { board: surface, element: surface.closest<HTMLElement>('.box')! };
      const counts = (name: string): boolean => read(settings).swipe === name && context.isInPlay;
      areas.element.style.touchAction = counts('element') ? 'pinch-zoom' : '';
      if (isListening) return;
      isListening = true;
      // These nodes are the element's own, so their listeners go when it does.
      for (const [name, area] of Object.entries(areas))
        swipe(area, () => counts(name)).connect(press);
    },
  };
}

/** Makes a swipe by finger, pen or mouse press the control of its direction. */
export function swipes<T extends GameTypes>(): FeatureSpec<T, typeof settings> {
  return { settings, create };
}
