import { gestures } from '../../platform/audio/gestures.js';
import { gamepad } from '../../platform/input/gamepad.js';
import type { PressGuard } from '../../platform/input/press-guard.js';
import { steer } from '../../platform/input/steering.js';
import { isInSight } from '../../platform/on-screen.js';

/** Works the panel that is on show. A game that is on show has its own connection. */
export function connectGamepad(menu: HTMLElement, guard: PressGuard, signal: AbortSignal): void {
  if (signal.aborted) return;
  const stop = gamepad().connect((control) => {
    // Also in a game, as a press there may be the one that brings the menu back.
    if (control === 'confirm' && guard.stopsPress()) return false;
    const root = menu.shadowRoot!;
    const buttons = [...root.querySelectorAll('button')];
    if (buttons.length === 0 || !isInSight(root.querySelector('.root')!)) return false;
    gestures.hasHadOne = true;
    if (control === 'special') root.querySelector<HTMLElement>('[part~=back]')?.click();
    else steer(buttons, control);
    return true;
  });
  signal.addEventListener('abort', stop);
}
