import { pageWide } from '../../platform/page-wide.js';

/** Whether the player has done anything on this page that lets it make a sound. */
export const gestures = pageWide('gestures', () => ({ hasHadOne: false }));

/** Calls back at each gesture. A browser counts a finger only once it lifts. */
export function listenForGestures(signal: AbortSignal, onGesture: () => void): void {
  const note = (event: Event): void => {
    const isFingerDown =
      event.type === 'pointerdown' && (event as PointerEvent).pointerType !== 'mouse';
    if (!event.isTrusted || isFingerDown || gestures.hasHadOne) return;
    gestures.hasHadOne = true;
    onGesture();
  };
  for (const type of ['pointerdown', 'pointerup', 'keydown'])
    addEventListener(type, note, { capture: true, signal });
}
