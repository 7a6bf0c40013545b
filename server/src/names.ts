import { refuse } from './http-refusal.js';
import { hasRudeWord } from './rude-words.js';

const LONGEST = 24;

/** What 24 of the longest emoji take. */
const MOST_CODE_UNITS = 400;

/** Control characters, halves of pairs, and what turns the text after it round or takes no room. */
const UNSEEN = /[\p{Cc}\p{Cs}\u00ad\u200b\u202a-\u202e\u2060-\u2069\ufeff]/gu;

/** More marks than any script stacks, which would paint over the rows around. */
const TOWER_OF_MARKS = /\p{M}{6}/u;

const LOOK_ALIKES: Record<string, string> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't', '@': 'a', $: 's', ß: 'ss' }; // prettier-ignore

const segmenter = new Intl.Segmenter();

/** A letter, digit or sign that leaves a trace. The three left out are signs that draw nothing. */
const SEEN = /(?![\u2800\ufffc\u{1d159}])[\p{L}\p{N}\p{P}\p{S}\p{Co}\p{Cn}]/u;

/** Without accents, fancy forms or invisible characters. */
function unadorned(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\p{Default_Ignorable_Code_Point}]/gu, '')
    .normalize();
}

/** Only the letters, with digits read as the letters that they resemble. */
function skeleton(text: string): string {
  return unadorned(text)
    .toLowerCase()
    .replace(/[013457@$ß]/g, (sign) => LOOK_ALIKES[sign])
    .replace(/[^\p{L}\p{M}\p{N}\p{So}]/gu, '');
}

/** Text as one line, with single spaces and nothing that cannot be seen. */
export function tidyLine(text: string): string {
  return text.replace(/\s/g, ' ').replace(UNSEEN, '').replace(/ +/g, ' ').normalize().trim();
}

/** With `cuts`, a name that is too long is cut short, and not refused. */
export type NameReader = (input: string, cuts?: boolean) => string | null;

/** Gives a function that tidies a name, or refuses it with `bad-name`. A blank one gives `null`. */
export function nameReader(words: { blockedWords: string[]; allowedWords: string[] }): NameReader {
  const blocked = words.blockedWords.map(skeleton);
  const allowed = words.allowedWords.map((word) =>
    RegExp(unadorned(word).replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'), 'giu'),
  );

  function isRude(name: string): boolean {
    const rest = allowed.reduce((text, word) => text.replace(word, '\n'), unadorned(name));
    return rest
      .split('\n')
      .some((part) => hasRudeWord(part) || blocked.some((word) => skeleton(part).includes(word)));
  }

  return (input, cuts = false) => {
    const tooLong = `A name may have at most ${LONGEST} characters.`;
    if (input.length > MOST_CODE_UNITS && !cuts) throw refuse('bad-name', tooLong);
    const whole = tidyLine(input.slice(0, MOST_CODE_UNITS));
    if (!SEEN.test(unadorned(whole))) return null;
    const characters = Array.from(segmenter.segment(whole), ({ segment }) => segment);
    if (characters.length > LONGEST && !cuts) throw refuse('bad-name', tooLong);
    const name = characters.slice(0, LONGEST).join('').trim();
    if (TOWER_OF_MARKS.test(name) || isRude(name))
      throw refuse('bad-name', 'That name cannot be used. Please choose another.');
    return name;
  };
}
