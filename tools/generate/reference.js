import { games } from '../catalogue.js';

const cell = (text = '') => text.replace(/\s*\n\s*/g, ' ').replaceAll('|', '\\|');
const code = (text) => (text ? `\`${text}\`` : '');

/** A type as a person would write it in an attribute. */
export function valuesOf({ text }) {
  return text
    .replace(' | undefined', '')
    .replace(/ \| `\${number}`(?= \||$)/, '')
    .replace(/`(.*?)`/g, (_, pattern) => `'${pattern.replaceAll('${number}', 'N')}'`);
}

function signatureOf({ kind, name, parameters = [] }) {
  const list = parameters.map((one) => one.name + (one.optional ? '?' : '')).join(', ');
  return kind === 'method' ? `${name}(${list})` : name;
}

const named = (list) => (element) =>
  element[list].map((item) => [code(item.name) || '(default)', item.description]);

const TABLES = [
  [
    'Attributes',
    ['Attribute', 'Values', 'Default', 'Meaning'],
    ({ attributes }) =>
      attributes.map((a) => [code(a.name), code(valuesOf(a.type)), code(a.default), a.description]),
  ],
  [
    'Properties and methods',
    ['Member', 'Type', 'Meaning'],
    ({ members }) =>
      members
        .filter((member) => !member.attribute)
        .map((m) => [code(signatureOf(m)), code((m.return ?? m).type.text), m.description]),
  ],
  ['Events', ['Event', 'Meaning, and its `detail`'], named('events')],
  ['Slots', ['Slot', 'Meaning'], named('slots')],
  ['Parts', ['Part', 'Meaning'], named('cssParts')],
  ['CSS properties', ['CSS property', 'Meaning'], named('cssProperties')],
  ['States', ['State', 'Meaning'], named('cssStates')],
];

function tables(rowsFor) {
  const row = (cells) => `| ${cells.map((text) => cell(text)).join(' | ')} |`;
  return TABLES.flatMap(([title, head, rowsOf]) => {
    const rows = rowsFor((element) => rowsOf(element).map(row));
    if (rows.length === 0) return [];
    return [`### ${title}\n`, row(head), row(head.map(() => '---')), ...rows].join('\n');
  }).join('\n\n');
}

/** The element reference. What every game has stands once, before the elements' own. */
export function reference(manifest) {
  const elements = manifest.modules.map((module) => module.declarations[0]);
  const gameElements = elements.filter(({ tagName }) => games.some(({ tag }) => tag === tagName));
  const shared = (rowsOf) =>
    rowsOf(gameElements[0]).filter((row) =>
      gameElements.every((game) => rowsOf(game).includes(row)),
    );
  const own = (element) => (rowsOf) =>
    rowsOf(element).filter(
      (row) => !gameElements.includes(element) || !shared(rowsOf).includes(row),
    );

  return `# Elements

<!-- Written by \`npm run generate\` from the JSDoc of the source. -->

This page lists all that each tag has. What the games share comes first, and then what each adds.

Every attribute also has a property with the same name in camel case, so \`save-key\` is \`saveKey\`. A property
takes a string or its natural type, and reads back as it was set. Keywords ignore case and outer spaces. A bad
value falls back to the default, with one \`game-error\` and one warning in the console.

You can change an attribute at any time, and changes that are made in one tick apply together. If they name
another save, the game switches to it, and \`ready\` is a new promise.

Events bubble, also out of a shadow root, and carry the game's id as \`detail.game\`. The codes of \`game-error\`
are \`bad-attribute\`, \`bad-save\`, \`storage-unavailable\`, \`save-conflict\`, \`load-failed\`,
\`server-unavailable\` and \`server-refused\`.

## Every game

${tables(shared)}

${elements.map((element) => `## \`<${element.tagName}>\`\n\n${element.description}\n\n${tables(own(element))}`).join('\n\n')}
`;
}
