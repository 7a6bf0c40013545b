import { flag, hostObject, plainWord, type Option } from '../../core/option.js';
import type { Cue } from '../../platform/audio/cues.js';

/** A list of words with spaces between, which is empty for `none`. */
const kinds: Option<string> = {
  kind: 'text',
  default: 'effects',
  allowed: 'any of effects, music, voice; or none',
  parse(input) {
    const words = plainWord(Array.isArray(input) ? input.join() : input);
    if (words === 'none') return '';
    return /^((effects|music|voice)\b[\s,]*)+$/.test(words) ? words : undefined;
  },
};

export const soundSettings = {
  /** What may sound, only ever after a gesture: any of `effects music voice`, or `none`. */
  sound: kinds,
  /** Silences it. It starts muted if this or the player's stored choice says so. */
  muted: { ...flag, reflects: true } as Option<boolean>,
  /** The host's own recordings: a URL for any cue, or for `music`. */
  sounds: hostObject<Partial<Record<Cue, string>>>({}),
};
