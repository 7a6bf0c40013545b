// English abuse, as whole words. The same letters inside a name, as in Fukuda or Dickinson, are none.
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const english = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** What is put before and after a rude word to make another. */
const BEFORE =
  /^(x*|big|bull|dip|dog|dumb|eat|fat|horse|jack|mother|my|sonofa|suck(my)?|your?|ur)$/;
const AFTER =
  /^(e[drs]|ing|ty|ter|ting|got|ass|bag|boy|face|head|h[o0]le|hub|lord|shot|star|sucker|wad|wipe|off|you)?[sxz]*$/;

/** No name has these letters, so they are refused wherever they stand. */
const UNMISTAKABLE = /fuck|nigge?r|faggot|asshole|blowjob|cocksuck|jerkoff|masturbat/;

/** Names that the list takes for a misspelling, or for a rude word with an ending. */
const NAMES = new Set(
  'abbos abo bich cocker cumming cummings dicker dickes fager fu fuk fuks hooker negro semen'.split(
    ' ',
  ),
);

const SURNAMES = /\b(van ?dyke|ma?cdick)\b/gi;

function isRudeWord(word: string): boolean {
  if (NAMES.has(word)) return false;
  if (UNMISTAKABLE.test(word.replace(/(.)\1{2,}/g, '$1'))) return true;
  // The list finds some words only at an edge, so each way to cut off the affixes is tried.
  for (let start = 0; start < word.length; start++) {
    if (!BEFORE.test(word.slice(0, start))) continue;
    const rest = word.slice(start);
    for (const { startIndex, endIndex } of english.getAllMatches(rest)) {
      const found = rest.slice(0, endIndex + 1);
      const ending = rest.slice(endIndex + 1);
      const isDrawnOut = [...ending].every((letter) => letter === found.at(-1));
      if (startIndex === 0 && !NAMES.has(found) && (isDrawnOut || AFTER.test(ending))) return true;
    }
  }
  return false;
}

/** Joins letters that stand alone, as in `w o r d`. Joining whole words would make false matches. */
function joinLoneLetters(text: string): string {
  return text.replace(
    /(?<=(?<![\p{L}\p{N}])[\p{L}\p{N}])[^\p{L}\p{N}]+(?=[\p{L}\p{N}](?![\p{L}\p{N}]))/gu,
    '',
  );
}

/** Takes text with no accents. Digits and signs may stand for letters, or between words, as may capitals. */
export function hasRudeWord(text: string): boolean {
  const rest = text.replace(SURNAMES, ' ');
  const readings = [rest, joinLoneLetters(rest), rest.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')];
  const words = readings.flatMap((reading) =>
    [/[\p{L}\p{N}@$!*]+/gu, /[\p{L}\p{N}@$]*[\p{L}@$]/gu, /\p{L}+/gu].flatMap(
      (word) => reading.toLowerCase().match(word) ?? [],
    ),
  );
  return [...new Set(words)].some((word) => /\D/.test(word) && isRudeWord(word));
}
