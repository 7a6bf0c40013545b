import type { PadControl } from '../../platform/input/gamepad.js';

/** Lets a gamepad work a set of buttons: directions go from one to the next, and confirm presses. */
export function steer(buttons: HTMLElement[], control: PadControl): void {
  const current = Math.max(
    0,
    buttons.findIndex((button) => button.matches(':focus')),
  );
  const step =
    control === 'up' || control === 'left' ? -1 : Number(control === 'down' || control === 'right');
  if (control === 'confirm') buttons[current].click();
  else if (step)
    buttons.at((current + step) % buttons.length)!.focus({ focusVisible: true } as FocusOptions);
}
