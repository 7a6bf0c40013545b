import { englishTexts } from '../english-texts.js';

function table(strings) {
  const rows = Object.entries(strings).map(
    ([key, text]) => `| \`${key}\` | ${text.other ?? text} |`,
  );
  return ['| Key | English |', '| --- | --- |', ...rows].join('\n');
}

/** The keys of `strings`, for a host who replaces a text or adds a language. */
export async function stringsReference() {
  const { common, own } = await englishTexts();
  const sections = own.map(
    ({ tag, scope, texts }) =>
      `## \`<${tag}>\`\n\nWith \`${scope}.\` before it, a key applies to this element alone.\n\n${table(texts)}`,
  );
  return `# Text keys

<!-- Written by \`npm run generate\` from the English tables. -->

Every text has a key. To [replace a text or add a language](sound-and-languages.md#your-own-texts), give these
keys to an element's \`strings\` property or to \`registerLanguage\`.

## Every game

${table(common)}

${sections.join('\n\n')}
`;
}
