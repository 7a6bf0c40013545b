import { variantOf } from '../../core/game-options.js';
import type { GameTypes } from '../../core/rules.js';
import type { GameContext } from '../../element/context.js';
import type { WordedOption } from '../../element/guide/offers.js';
import type { Chosen } from '../../platform/storage/chosen-options.js';
import type { Choices } from './choices.js';

/** A game that the player left under other choices. */
export interface WayBack {
  /** How it differs from the game on the board. */
  words: string;
  change: Chosen;
}

/** The choices that lead to a variant, unless it is out of the player's reach. */
export function wayBackTo<T extends GameTypes>(
  variant: string,
  { rules, options: present }: GameContext<T>,
  choices: Choices<T>,
  options: WordedOption<T>[],
): WayBack | undefined {
  const written = new Map(variant.split('&').map((part) => part.split('=') as [string, string]));
  const open = options.filter(({ name }) => choices.names.includes(name));
  const change = Object.fromEntries(
    open.map(({ name, declared }) => [name, written.get(name) ?? declared.default]),
  );
  const after = choices.optionsAfter(change);
  if (!after || variantOf(rules, after) !== variant) return undefined;
  const words = open
    .filter((option) => option.valueIn(after) !== option.valueIn(present))
    .map((option) => option.phraseOf(option.valueIn(after)))
    .join(' · ');
  return { words, change };
}
