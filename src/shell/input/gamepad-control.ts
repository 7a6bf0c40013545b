import { gamepad } from '../../platform/input/gamepad.js';
import type { Control } from '../../platform/input/source.js';
import { isOnScreen } from '../../platform/on-screen.js';
import type { AnyGameElement } from '../game-element.js';
import { audience } from '../sounding-element.js';
import { games } from './input-controller.js';
import { steer } from './steering.js';

/** The open dialog's buttons, and then those that the host has slotted into it. */
function dialogButtons({ renderRoot }: AnyGameElement): HTMLElement[] {
  const slots = [...renderRoot.querySelectorAll<HTMLSlotElement>('.dialog slot')];
  const slotted = slots.flatMap((slot) => slot.assignedElements() as HTMLElement[]);
  const isButton = (element: HTMLElement): unknown =>
    element.tabIndex >= 0 || element.shadowRoot?.delegatesFocus;
  return [
    ...renderRoot.querySelectorAll<HTMLElement>('.choices button'),
    ...slotted.filter(isButton),
  ];
}

/** A gamepad has no focus of its own, so it drives the last used of the games on screen. */
export function connectGamepad(
  host: AnyGameElement,
  controls: readonly Control[],
  signal: AbortSignal,
): void {
  if (signal.aborted) return;
  const stop = gamepad((control) => host.release?.(control as Control)).connect((control) => {
    if (games.find(isOnScreen) !== host) return false;
    audience.hasGesture = true;
    const buttons = dialogButtons(host);
    if (host.watcher) steer([...host.renderRoot.querySelectorAll<HTMLElement>('.tool')], control);
    else if (control === 'pause') host[host.paused ? 'resume' : 'pause']();
    else if (control === 'undo') host.undo();
    else if (buttons.length > 0) steer(buttons, control);
    else return host.isInPlay && controls.includes(control) && host.press(control);
    return true;
  });
  signal.addEventListener('abort', stop);
}
