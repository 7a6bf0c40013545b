// Writes the files that follow from the source. With --check, it only fails if one is stale.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { editorData } from './editor-data.js';
import { entryFiles, placeholderStyles } from './entries.js';
import { frameworkTypes } from './framework-types.js';
import { manifest } from './manifest.js';
import { reference } from './reference.js';
import { stringsReference } from './strings.js';

const isCheck = process.argv.includes('--check');
const stale = [];

async function emit(files) {
  for (const [path, source] of Object.entries(files)) {
    const text = await format(source, { ...(await resolveConfig(path)), filepath: path });
    if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
    stale.push(path);
    if (isCheck) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}

// The rest is read from the source, which imports these.
await emit(await entryFiles());
await emit(await placeholderStyles());
await emit({ 'docs/strings.md': await stringsReference() });
const described = await manifest();
await emit({
  'custom-elements.json': JSON.stringify(described, null, 2),
  'docs/elements.md': reference(described),
  ...frameworkTypes(described),
  ...editorData(described),
});

if (isCheck && stale.length > 0) {
  console.error(`Stale: ${stale.join(', ')}. Run \`npm run generate\`.`);
  process.exit(1);
}
console.log(stale.length > 0 ? `Wrote ${stale.join(', ')}.` : 'Generated files are current.');
