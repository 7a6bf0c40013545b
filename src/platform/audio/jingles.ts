import { tune, type VoiceCue } from './cues.js';
import type { Note } from './synth.js';

/** What stands in for each line where the device has no voice for it. */
export const JINGLES: Record<VoiceCue, Note[]> = {
  'start-en': tune([72, 76, 79], 0.12, 0.14),
  'start-zh': tune([74, 76, 79, 81, 79], 0.1, 0.13),
  'end-en': tune([69, 67, 62], 0.28, 0.13),
  'end-ja': tune([69, 65, 64, 59, 57], 0.17, 0.13),
  record: tune([79, 79, 84, 88, 91], 0.09, 0.12, 1),
};
