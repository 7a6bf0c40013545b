import { connectedGamepads } from './gamepad-presence.js';
import { listening, type Control, type InputSource } from './source.js';

export type PadControl = Control | 'undo' | 'pause';

/** By index in the standard mapping. */
const BUTTONS: [number, PadControl][] = [
  [0, 'confirm'],
  [1, 'special'],
  [2, 'undo'],
  [9, 'pause'],
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
];

/** Other pads number their buttons as they like, so only the first and the stick are trusted. */
const buttonsOf = ({ mapping }: Gamepad): typeof BUTTONS =>
  mapping === 'standard' ? BUTTONS : BUTTONS.slice(0, 1);

// A stick has to come well back before it counts again, or a wobble would be several moves.
const STICK_PUSHED = 0.6;
const STICK_RELEASED = 0.35;

function readStick({ axes: [x = 0, y = 0] }: Gamepad, last?: Control): Control | undefined {
  const reach = Math.max(Math.abs(x), Math.abs(y));
  if (reach < STICK_PUSHED) return reach > STICK_RELEASED ? last : undefined;
  const across = Math.abs(x) > Math.abs(y);
  return last ?? (across ? (x > 0 ? 'right' : 'left') : y > 0 ? 'down' : 'up');
}

/** Sends one control a press. Gamepads have no events, so it polls while one is plugged in. */
export function gamepad(release?: (control: PadControl) => void): InputSource<PadControl> {
  return {
    connect: (send) =>
      listening((signal) => {
        const sticks: (Control | undefined)[] = [];
        let held: Set<PadControl> | undefined;
        let frame = 0;
        const poll = (): void => {
          const pads = connectedGamepads();
          const before = held;
          held = new Set();
          for (const pad of pads) {
            const stick = (sticks[pad.index] = readStick(pad, sticks[pad.index]));
            if (stick) held.add(stick);
            for (const [index, control] of buttonsOf(pad))
              if (pad.buttons[index]?.pressed) held.add(control);
          }
          // A press that is under way at the start was meant for something else.
          const wasHeld = before ?? held;
          cancelAnimationFrame(frame);
          if (pads.length > 0) frame = requestAnimationFrame(poll);
          for (const control of wasHeld) if (!held.has(control)) release?.(control);
          for (const control of held) if (!wasHeld.has(control)) send(control);
        };
        addEventListener('gamepadconnected', poll, { signal });
        signal.addEventListener('abort', () => cancelAnimationFrame(frame));
        poll();
      }),
  };
}
