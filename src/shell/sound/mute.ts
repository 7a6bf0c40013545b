import { writeChoice } from '../../platform/storage/write-choice.js';
import { audience, type SoundingElement } from '../sounding-element.js';

/** Takes an element's `muted` as the player's choice: for the whole page, and for later visits. */
export function shareMuteChoice({ muted, mayUseStorage }: SoundingElement): void {
  for (const element of audience.elements) element.muted = muted;
  writeChoice('muted', muted, mayUseStorage);
}
