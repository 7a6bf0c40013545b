import { defineRules } from './define-rules.js';
import { definitionOf } from './definition.js';
import type { GameTypes, Rules } from './rules.js';
import type { Definitions } from './verify.js';

/** The rules as they were given, so that to register the same twice is no mistake. */
const registered = new WeakSet<object>();

/** Adds an outside game to the known ones. It takes the game's rules, or a spec that has them. */
export function addGame<T extends GameTypes>(
  definitions: Definitions,
  game: Rules<T> | { rules: Rules<T> },
): void {
  const given = ((game as { rules?: Rules<T> })?.rules ?? game) as Rules<GameTypes>;
  if (registered.has(given)) return;
  const rules = defineRules(given);
  // Other rules under a known id would judge that game's replays.
  if (rules.id in definitions) throw RangeError(`There is a game with the id ${rules.id} already.`);
  definitions[rules.id] = definitionOf(rules);
  registered.add(given);
}
