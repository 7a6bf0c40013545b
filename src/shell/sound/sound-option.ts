import { plainWord, type Option } from '../../core/option.js';

/** The `sound` attribute, as a list of words with spaces between, which is empty for `none`. */
export const soundOption: Option<string> = {
  default: 'effects',
  allowed: 'any of effects, music, voice; or none',
  parse(input) {
    const words = plainWord(Array.isArray(input) ? input.join() : input);
    return words === 'none'
      ? ''
      : /^((effects|music|voice)\b[\s,]*)+$/.test(words)
        ? words
        : undefined;
  },
};
