// What the library's manifest says of each game's tag.
import manifest from '../../../custom-elements.json' with { type: 'json' };
import catalogue from '../../../src/games/catalogue.json' with { type: 'json' };

export interface Attribute {
  name: string;
  fieldName: string;
  description: string;
  type: { text: string };
  option?: { kind: string; choices?: (string | number)[] };
}

export interface Tag {
  tagName: string;
  attributes: Attribute[];
  cssProperties: { name: string; description: string }[];
}

const TAGS = (manifest as { modules: { declarations: object[] }[] }).modules.flatMap(
  ({ declarations }) => declarations as Tag[],
);

/** A game of the owner's own has none. */
export function tagOf(game: string): Tag | undefined {
  const name = catalogue.find(({ id }) => id === game)?.tag;
  return name ? TAGS.find(({ tagName }) => tagName === name) : undefined;
}
