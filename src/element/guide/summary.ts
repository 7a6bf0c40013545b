import type { GameTypes } from '../../core/rules.js';
import type { Summary } from '../../runtime/registry.js';
import type { Text } from '../text.js';
import { openGuide, type GuidedGame } from './offers.js';

/** How a game's options differ from the usual ones. The words are found anew, as the language may change. */
export async function summarise<T extends GameTypes>(
  game: GuidedGame<T>,
  plainText: Text,
  inForce: T['options'],
): Promise<Summary> {
  const { options, text } = await openGuide(game, plainText);
  const unusual = options.filter((option) => option.valueIn(inForce) !== option.declared.default);
  const implied = unusual.flatMap((one) => one.offer.implies?.(inForce) ?? []);
  const told = unusual.filter(({ name }) => !implied.includes(name));
  const phrases = (): string[] =>
    told.map((option) =>
      option.declared.isDeferred ? text('ownSetUp') : option.phraseOf(option.valueIn(inForce)),
    );
  const pictures = told.map((option) => option.offer.picture?.(option.valueIn(inForce)));
  return { words: () => [...new Set(phrases())].join(' · '), picture: pictures.find(Boolean) };
}
