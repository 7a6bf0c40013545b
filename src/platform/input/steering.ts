import type { PadControl } from './gamepad.js';

/** Lets a gamepad work a set of buttons: directions go from one to the next, and confirm presses. */
export function steer(buttons: HTMLElement[], control: PadControl): void {
  const current = Math.max(
    0,
    buttons.findIndex((button) => button.matches(':focus')),
  );
  const step =
    control === 'up' || control === 'left' ? -1 : Number(control === 'down' || control === 'right');
  if (control === 'confirm') buttons[current].click();
  else if (step) focusVisibly(buttons.at((current + step) % buttons.length)!);
}

/** Chrome before 145 and Safari before 18.4 show no ring for a focus that a script has moved. */
function focusVisibly(button: HTMLElement): void {
  button.focus();
  button.toggleAttribute('data-steered', true);
  button.addEventListener('blur', () => button.removeAttribute('data-steered'), { once: true });
}
