// The device's voices: when they are known, and which of them suits a line.
import type { Silence } from './speakers.js';

/** A device that has no voices may never say so. */
const LISTING_MS = 1000;

/** Voices of these regions read Chinese as Cantonese. */
const CANTONESE = /^zh[-_].*(hk|mo|yue)/i;

const subtagsOf = (tag: string): string[] => tag.toLowerCase().split(/[-_]/);
export const baseOf = (tag: string): string => subtagsOf(tag)[0];
const regionOf = (tag: string): string | undefined =>
  subtagsOf(tag).find((subtag, index) => index > 0 && subtag.length === 2);

const allVoices = (): SpeechSynthesisVoice[] => globalThis.speechSynthesis?.getVoices() ?? [];

let listing: Promise<unknown> | undefined;

/** Starts a sound once the voices are known. Browsers list them only a moment after being asked. */
export function onceListed(start: () => Silence): Silence {
  if (!globalThis.speechSynthesis || allVoices().length > 0) return start();
  listing ??= new Promise((resolve) => {
    speechSynthesis.addEventListener('voiceschanged', resolve, { once: true });
    setTimeout(resolve, LISTING_MS);
  });
  let isStopped = false;
  let silence: Silence | undefined;
  void listing.then(() => (silence = isStopped ? undefined : start()));
  return () => {
    isStopped = true;
    silence?.();
  };
}

/** A voice for a line's language: of the page's region, else of the player's, else of the line's own. */
export function voiceFor(lineTag: string, pageTag: string): SpeechSynthesisVoice | undefined {
  const fits = (tag: string): boolean => baseOf(tag) === baseOf(lineTag);
  const regions = [pageTag, ...navigator.languages, lineTag].filter(fits).map(regionOf);
  const voices = allVoices()
    // A remote voice would send the line to someone's server.
    .filter(({ lang, localService }) => localService && fits(lang))
    .sort((one, other) => Number(other.default) - Number(one.default));
  const regional = regions.flatMap((region) =>
    voices.filter(({ lang }) => region && regionOf(lang) === region),
  );
  return regional[0] ?? voices.find(({ lang }) => !CANTONESE.test(lang));
}
