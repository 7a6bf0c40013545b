import { pageWide } from '../page-wide.js';

/** Whether the player has done anything on this page that lets it make a sound. */
export const gestures = pageWide('gestures', () => ({ hasHadOne: false }));

/** Calls back at the first gesture. A browser counts a finger only once it lifts. */
export function listenForGestures(signal: AbortSignal, onGesture: () => void): void {
  // Its own flag, as every element on the page has to hear of the first one.
  let isHeard = gestures.hasHadOne;
  const note = (event: Event): void => {
    const isFingerDown =
      event.type === 'pointerdown' && (event as PointerEvent).pointerType !== 'mouse';
    if (!event.isTrusted || isFingerDown || isHeard) return;
    isHeard = gestures.hasHadOne = true;
    onGesture();
  };
  for (const type of ['pointerdown', 'pointerup', 'keydown'])
    addEventListener(type, note, { capture: true, signal });
}
