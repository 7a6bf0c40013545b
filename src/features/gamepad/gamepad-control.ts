import type { GameTypes } from '../../core/rules.js';
import type { Feature, GameContext } from '../../element/context.js';
import { gamepad, type PadControl } from '../../platform/input/gamepad.js';
import type { Control } from '../../platform/input/source.js';
import { steer } from '../../platform/input/steering.js';
import { gestures } from '../sound/gestures.js';

/** The open dialog's buttons, and then those that the host has slotted into it. */
function dialogButtons(root: ParentNode): HTMLElement[] {
  const slots = [...root.querySelectorAll<HTMLSlotElement>('.dialog slot')];
  const slotted = slots.flatMap((slot) => slot.assignedElements() as HTMLElement[]);
  const isButton = (element: HTMLElement): unknown =>
    element.tabIndex >= 0 || element.shadowRoot?.delegatesFocus;
  return [
    ...root.querySelectorAll<HTMLElement>('.dialog button:enabled:not(.peek)'),
    ...slotted.filter(isButton),
  ];
}

/** A gamepad has no focus of its own, so it drives the last used of the games on screen. */
export function gamepadControl<T extends GameTypes>(context: GameContext<T>): Feature<T> {
  function act(control: PadControl): boolean {
    if (!context.isInFront) return false;
    gestures.hasHadOne = true;
    const root = context.surface.getRootNode() as ShadowRoot;
    if ((control === 'confirm' || control === 'special') && context.isStrayPress()) return false;
    if (context.viewing) steer([...root.querySelectorAll<HTMLElement>('.tool')], control);
    else if (control === 'pause') context[context.isPaused ? 'resume' : 'pause']();
    else if (control === 'undo') context.undo();
    else if (context.dialog) steer(dialogButtons(root), control);
    else return context.press(control);
    return true;
  }
  const release = (control: PadControl): void => context.view.release?.(control as Control);
  return { connected: (signal) => signal.addEventListener('abort', gamepad(release).connect(act)) };
}
