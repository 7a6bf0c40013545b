/** The gamepads that are plugged in. A page's permissions policy may forbid even asking. */
export function connectedGamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}
