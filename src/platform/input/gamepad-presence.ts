/** The first look starts the browser's search for devices, which need not hold up the first drawing. */
const FIRST_LOOK_AFTER_MS = 400;

let hasLooked = false;

/** The gamepads that are plugged in. A page's permissions policy may forbid even asking. */
export function connectedGamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

/** Calls back once, as soon as there is a gamepad. Until then none of its code is needed. */
export function whenGamepadIsIn(signal: AbortSignal, onGamepad: () => void): void {
  const look = (): void => {
    if (signal.aborted) return;
    hasLooked = true;
    if (connectedGamepads().length > 0) onGamepad();
    else addEventListener('gamepadconnected', onGamepad, { signal, once: true });
  };
  setTimeout(look, hasLooked ? 0 : FIRST_LOOK_AFTER_MS);
}
