import { gamepad } from '../../platform/input/gamepad.js';
import { isOnScreen } from '../../platform/on-screen.js';
import { steer } from '../../shell/input/steering.js';
import { audience } from '../../shell/sounding-element.js';

/** Works the panel that is on show. A game that is on show has its own connection. */
export function connectGamepad(menu: HTMLElement, signal: AbortSignal): void {
  if (signal.aborted) return;
  const stop = gamepad().connect((control) => {
    const root = menu.shadowRoot!;
    const buttons = [...root.querySelectorAll('button')];
    if (buttons.length === 0 || !isOnScreen(menu)) return false;
    audience.hasGesture = true;
    if (control === 'special') root.querySelector<HTMLElement>('[part~=back]')?.click();
    else steer(buttons, control);
    return true;
  });
  signal.addEventListener('abort', stop);
}
