import type { GameTypes } from '../../core/rules.js';
import type { FeatureSpec } from '../../element/context.js';
import type { GameSpec } from '../../element/spec.js';
import { supplyLanguage } from '../../languages/added.js';
import { scoped, type Strings } from '../../languages/table.js';
import { languageOf } from '../../languages/tags.js';

/** Adds a game's own texts to the page's languages, each when it is first wanted. */
export function ownLanguages<T extends GameTypes>({
  rules,
  languages = {},
}: GameSpec<T>): FeatureSpec<T> {
  const supplied = new Set<string>();
  function supply(tag: string, table: Strings): void {
    if (supplied.size < supplied.add(tag).size) supplyLanguage(tag, scoped(rules.id, table));
  }
  // A menu shows the game's card before the game has been drawn.
  for (const [tag, table] of Object.entries(languages))
    if (typeof table === 'object') supply(tag, table);

  return {
    create({ text, fetch }) {
      const askedFor = new Set<string>();
      function follow(): void {
        for (const tag of [text.tag, languageOf(text.tag)]) {
          const load = languages[tag];
          if (typeof load !== 'function' || supplied.has(tag) || askedFor.has(tag)) continue;
          askedFor.add(tag);
          void fetch(async () => supply(tag, (await load()).default), { isNeededToDraw: true });
        }
      }
      return { connected: follow, updated: follow };
    },
  };
}
