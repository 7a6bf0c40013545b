import { elements } from '../catalogue.js';
import { loadSource } from '../load-source.js';

function table(strings) {
  const rows = Object.entries(strings).map(([key, text]) => `| \`${key}\` | ${text} |`);
  return ['| Key | English |', '| --- | --- |', ...rows].join('\n');
}

/** The keys of `strings`, for a host who replaces a text or adds a language. */
export async function stringsReference() {
  const { shellStrings } = await loadSource('src/shell/strings.ts');
  const { feedbackStrings } = await loadSource('src/shell/feedback/strings.ts');
  const sections = [`## Every game\n\n${table({ ...shellStrings, ...feedbackStrings })}`];
  for (const { tag, id = tag, folder } of elements) {
    const { strings } = await loadSource(
      folder ? `src/games/${folder}/view/strings.ts` : `src/widgets/${tag}/strings.ts`,
    );
    const feedback = folder && (await loadSource(`src/games/${folder}/view/feedback.ts`)).default;
    const all = { ...strings, ...feedback?.strings };
    sections.push(
      `## \`<${tag}>\`\n\nWith \`${id}.\` before it, a key applies to this element alone.\n\n${table(all)}`,
    );
  }
  return `# Text keys

<!-- Written by \`npm run generate\` from the English tables. -->

The keys of the [\`strings\` property](sound-and-languages.md#languages). The names of the tiles' stages
and faces have no keys: give your own \`faces\` with labels.

${sections.join('\n\n')}
`;
}
