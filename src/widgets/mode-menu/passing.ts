import type { OptionsOf } from '../../core/option.js';
import { isDailySeed } from '../../core/seed.js';
import { optionNamed, wordsOfChoose } from '../../features/panel/choose-option.js';
import type { Passed } from './game-link.js';
import type { Listing } from './listing.js';
import type { Mode } from './mode.js';
import { allSettings } from './settings.js';

const isAllOrNone = (words: string[]): boolean => /^(all|none|true|false)$/.test(words.join());

/** What a menu's `choose` means for one of its games. Names that are other games' options are left out. */
function chooseFor({ listing, isHosts }: Mode, choose: string): string | null {
  if (!choose) return isHosts ? null : 'all';
  const words = wordsOfChoose(choose);
  if (isAllOrNone(words)) return choose;
  return words.filter((word) => optionNamed(word, listing.options)).join(' ') || 'none';
}

/** The names in a menu's `choose` that are no option of these games. */
export function strayChoices(choose: string, games: Listing[]): string[] {
  const words = wordsOfChoose(choose);
  const known = games.flatMap(({ options }) => options);
  return isAllOrNone(words) ? [] : words.filter((word) => !optionNamed(word, known));
}

/** The attributes that a menu gives one of its games. `sound` is what its switches leave on. */
export function attributesFor(
  mode: Mode,
  settings: OptionsOf<typeof allSettings>,
  sound: string,
): Passed['attributes'] {
  const { theme, keys, saveKey, noSave, choose, seed, share, challenge } = settings;
  const unlessUsual = (name: keyof typeof settings): string | null =>
    settings[name] === allSettings[name].default ? null : String(settings[name]);
  const isDaily = !mode.isHosts && isDailySeed(seed);
  const forDaily = Object.entries(mode.listing.daily ?? {});
  return {
    ...Object.fromEntries(forDaily.map(([name, value]) => [name, isDaily ? value : null])),
    seed: seed || null,
    hints: unlessUsual('hints'),
    'time-limit': unlessUsual('timeLimit'),
    attempts: unlessUsual('attempts'),
    'time-zone': unlessUsual('timeZone'),
    'first-day': unlessUsual('firstDay'),
    'player-token': unlessUsual('playerToken'),
    share: share === true ? '' : share || null,
    challenge: challenge === true ? '' : challenge || null,
    sound: sound || 'none',
    theme,
    keys,
    choose: chooseFor(mode, choose),
    'save-key': saveKey || null,
    'no-save': noSave ? '' : null,
  };
}
