import { optionNamed, wordsOfChoose } from '../../features/choices/choose-option.js';
import { gameEntries } from '../../runtime/registry.js';
import type { Mode } from './mode.js';

/** What a menu's `choose` means for one of its games. Names that are other games' options are left out. */
export function chooseFor({ element, isHosts }: Mode, choose: string): string | null {
  if (!choose) return isHosts ? null : 'all';
  const words = wordsOfChoose(choose);
  const names = gameEntries.get(element!)?.optionNames;
  if (!names || /^(all|none|true|false)$/.test(words.join())) return choose;
  return words.filter((word) => optionNamed(word, names)).join(' ') || 'none';
}
