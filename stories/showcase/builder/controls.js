// Reads custom-elements.json for the builder and for Storybook.

const MOST_IN_A_LIST = 12;

export function declarationsIn(manifest) {
  return manifest.modules.flatMap((module) => module.declarations).filter(({ tagName }) => tagName);
}

export function eventNamesIn(declarations) {
  return new Set(declarations.flatMap(({ events }) => events.map(({ name }) => name)));
}

/** The control that suits an attribute: a switch, a list of its values, or text. */
export function controlFor({ type, option: { kind, choices, least, most } = {} }) {
  if (kind === 'flag' || type.text === 'boolean') return { kind: 'boolean' };
  if (kind === 'choice') return { kind: 'select', options: choices.map(String) };
  const length = most - least + 1;
  if (length <= MOST_IN_A_LIST)
    return { kind: 'select', options: Array.from({ length }, (_, at) => String(least + at)) };
  return { kind: 'text' };
}

/** HTML's own attribute, which the manifest therefore does not list. */
const LANGUAGE = {
  name: 'lang',
  description: 'The language of its texts. That of the page if not set.',
  type: { text: 'string' },
  option: {
    kind: 'choice',
    choices: 'en ar de es fr hi id it ja ko pt ru tr vi zh-Hans zh-Hant'.split(' '),
  },
};

export function attributeControls({ attributes }) {
  return [...attributes.filter(({ name }) => name !== 'lang'), LANGUAGE].map((attribute) => ({
    ...attribute,
    ...controlFor(attribute),
    fallback: attribute.default?.replaceAll("'", ''),
  }));
}

/** The custom properties that can be set by their own name, each with its kind of control. */
export function styleControls({ cssProperties }) {
  return cssProperties
    .filter(({ name }) => !name.includes('<'))
    .map((property) => ({
      ...property,
      kind: /radius|font/.test(property.name) ? 'text' : 'color',
    }));
}

/** A colour for each value up to 2048, if the element has numbered tiles. */
export function tileControls({ cssProperties }) {
  const values = Array.from({ length: 11 }, (_, index) => String(2 << index));
  return cssProperties
    .filter(({ name }) => name.endsWith('<value>'))
    .flatMap(({ name }) =>
      values.map((value) => ({ name: name.replace('<value>', value), kind: 'color' })),
    );
}
