import manifest from '../custom-elements.json';

export function declarationOf(tag) {
  return manifest.modules
    .flatMap((module) => module.declarations)
    .find(({ tagName }) => tagName === tag);
}

/** The control that suits an attribute's type: a switch, a choice of words, a number or text. */
export function controlFor({ type }) {
  const types = type.text
    .split(' | ')
    .filter((one) => one !== 'undefined' && one !== '`${number}`');
  if (types.includes('boolean')) return { kind: 'boolean' };
  if (types.every((one) => one.startsWith("'"))) {
    return { kind: 'select', options: types.map((one) => one.slice(1, -1)) };
  }
  return { kind: types.join() === 'number' ? 'number' : 'text' };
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
