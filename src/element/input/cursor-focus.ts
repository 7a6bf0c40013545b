import type { GameTypes } from '../../core/rules.js';
import type { GameContext } from '../context.js';

/** Shows a board's cursor when the keyboard's focus comes, and hides it when the focus goes. */
export function followFocus<T extends GameTypes>(
  { surface, update }: GameContext<T>,
  show: (isShown: boolean) => void,
  announce: () => void,
): void {
  for (const type of ['focus', 'blur'])
    surface.addEventListener(type, () => {
      show(type === 'focus' && surface.matches(':focus-visible'));
      update();
    });
  // Only after Tab: focus that comes back from a button must not talk over what the button did.
  surface.addEventListener('keyup', ({ key }) => key === 'Tab' && announce());
}
