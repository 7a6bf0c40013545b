import { valuesOf } from './reference.js';

const markdown = (...paragraphs) => ({
  kind: 'markdown',
  value: paragraphs.filter(Boolean).join('\n\n'),
});

const section = (title, items) =>
  items.length > 0 &&
  `**${title}**\n\n${items.map(({ name, description }) => `- ${name ? `\`${name}\`` : '(default)'}: ${description}`).join('\n')}`;

function attributeData({ name, type, description, default: usual }) {
  // `v` is the editor's name for an attribute that takes no value.
  if (type.text === 'boolean') return { name, description: markdown(description), valueSet: 'v' };
  const words = [...type.text.matchAll(/'([^']+)'/g)].map(([, word]) => ({ name: word }));
  return {
    name,
    description: markdown(
      description,
      `Values: \`${valuesOf(type)}\``,
      usual && `Default: \`${usual}\``,
    ),
    ...(words.length > 0 && { values: words }),
  };
}

const tagData = ({ tagName, description, attributes, events, slots, cssParts }) => ({
  name: tagName,
  description: markdown(
    description,
    section('Events', events),
    section('Slots', slots),
    section('Parts', cssParts),
  ),
  attributes: attributes.map(attributeData),
});

/** A name with a blank in it, such as `--arcade-tile-<value>`, cannot be completed. */
function propertyData(elements) {
  const all = elements.flatMap(({ cssProperties }) => cssProperties);
  return [...new Map(all.map((property) => [property.name, property])).values()]
    .filter(({ name }) => !name.includes('<'))
    .map(({ name, description }) => ({ name, description: markdown(description) }));
}

/** VS Code's custom data, which gives completions and hover texts in HTML and CSS, by path. */
export function editorData(manifest) {
  const elements = manifest.modules.map((module) => module.declarations[0]);
  const file = (data) => JSON.stringify({ version: 1.1, ...data }, null, 2);
  return {
    'integrations/vscode.html-data.json': file({ tags: elements.map(tagData) }),
    'integrations/vscode.css-data.json': file({ properties: propertyData(elements) }),
  };
}
