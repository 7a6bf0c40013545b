import type { Control } from '../../platform/input/source.js';
import { gamepad, type PadControl } from '../../platform/input/gamepad.js';
import { players, type Player } from './input-controller.js';

function isOnScreen({ element }: Player): boolean {
  const { top, bottom, width } = element.getBoundingClientRect();
  return width > 0 && bottom > 0 && top < innerHeight;
}

/** In a dialog, directions go from button to button and confirm presses one. */
function steerDialog(buttons: HTMLElement[], control: PadControl): void {
  const current = Math.max(
    0,
    buttons.findIndex((button) => button.matches(':focus')),
  );
  if (control === 'confirm') return buttons[current].click();
  if (control === 'special') return;
  const step = control === 'up' || control === 'left' ? -1 : 1;
  buttons.at((current + step) % buttons.length)!.focus({ focusVisible: true } as FocusOptions);
}

/** A gamepad has no focus of its own, so it drives the last used of the games on screen. */
export function connectGamepad(player: Player, signal: AbortSignal): void {
  if (signal.aborted) return;
  const stop = gamepad((control) => player.release(control as Control)).connect((control) => {
    if (players.find(isOnScreen) !== player) return false;
    const buttons = [...player.element.renderRoot.querySelectorAll<HTMLElement>('.dialog button')];
    if (control === 'pause') player.togglePause();
    else if (control === 'undo') player.undo();
    else if (buttons.length > 0) steerDialog(buttons, control);
    else return player.press(control);
    return true;
  });
  signal.addEventListener('abort', stop);
}
