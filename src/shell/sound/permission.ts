import { audience, type SoundingElement } from '../sounding-element.js';

/** Whether to fetch the code that makes sounds. */
export function maySound({ muted, soundKinds }: SoundingElement): boolean {
  return audience.hasGesture && !muted && soundKinds !== '';
}
