// Reads custom-elements.json for the embed builder and for Storybook.

export function declarationsIn(manifest) {
  return manifest.modules.flatMap((module) => module.declarations).filter(({ tagName }) => tagName);
}

/** The control that suits an attribute's type: a switch, a choice of words, a number or text. */
function controlFor({ type }) {
  const types = type.text
    .split(' | ')
    .filter((one) => one !== 'undefined' && one !== '`${number}`');
  if (types.includes('boolean')) return { kind: 'boolean' };
  if (types.every((one) => one.startsWith("'"))) {
    return { kind: 'select', options: types.map((one) => one.slice(1, -1)) };
  }
  return { kind: types.join() === 'number' ? 'number' : 'text' };
}

const LANGUAGE_TAGS = 'en ar de es fr hi id it ja ko pt ru tr vi zh-Hans zh-Hant'.split(' ');

/** HTML's own attribute, which the manifest therefore does not list. */
const LANGUAGE = {
  name: 'lang',
  description: 'The language of its texts. That of the page if not set.',
  type: { text: LANGUAGE_TAGS.map((tag) => `'${tag}'`).join(' | ') },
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
