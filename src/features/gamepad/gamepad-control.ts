import type { GameTypes } from '../../core/rules.js';
import type { Feature, GameContext } from '../../element/context.js';
import { dialogButtons, tools } from '../../element/shell-controls.js';
import { gamepad, type PadControl } from '../../platform/input/gamepad.js';
import type { Control } from '../../platform/input/source.js';
import { steer } from '../../platform/input/steering.js';
import { gestures } from '../../platform/audio/gestures.js';

/** A gamepad has no focus of its own, so it drives the last used of the games on screen. */
export function gamepadControl<T extends GameTypes>(context: GameContext<T>): Feature<T> {
  function act(control: PadControl): boolean {
    if (!context.isInFront) return false;
    gestures.hasHadOne = true;
    if ((control === 'confirm' || control === 'special') && context.isStrayPress()) return false;
    if (context.viewing) steer(tools(context), control);
    else if (control === 'pause') context[context.isPaused ? 'resume' : 'pause']();
    else if (control === 'undo') context.undo();
    else if (context.dialog) steer(dialogButtons(context), control);
    else return context.press(control);
    return true;
  }
  const release = (control: PadControl): void => context.view.release?.(control as Control);
  return { connected: (signal) => signal.addEventListener('abort', gamepad(release).connect(act)) };
}
