import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';

/** Lists the source modules in each file of the last build, for tools/size.js. */
export const CONTENTS = 'node_modules/.cache/arcade-elements/chunks.json';

/** Files that import each other work or fail by which of them a page happens to fetch first. */
function refuseCycles(chunks) {
  const importsOf = new Map(chunks.map(({ fileName, imports }) => [fileName, imports]));
  for (const [start, imports] of importsOf) {
    const reached = new Set(imports);
    for (const file of reached) for (const next of importsOf.get(file)) reached.add(next);
    if (reached.has(start)) throw Error(`${start} is in a cycle of imports. See tools/chunks.js.`);
  }
}

/**
 * Writes the chunks into a folder that is named for their contents, so that they can be cached for
 * good. Gives that folder, and the way to list an entry's file and all that it imports, from dist/.
 */
export function writeChunks(chunks) {
  refuseCycles(chunks);
  const hash = createHash('sha256');
  for (const { fileName, code } of chunks) hash.update(fileName).update(code);
  const folder = `chunks/${hash.digest('hex').slice(0, 8)}`;
  mkdirSync(`dist/${folder}`, { recursive: true });
  for (const { fileName, code } of chunks) writeFileSync(`dist/${folder}/${fileName}`, code);

  const contents = chunks.map(({ fileName, moduleIds }) => [
    `${folder}/${fileName}`,
    moduleIds.map((id) => relative('.', id.replace(/\0|\?.*/g, '')).replaceAll('\\', '/')),
  ]);
  mkdirSync(dirname(CONTENTS), { recursive: true });
  writeFileSync(CONTENTS, JSON.stringify(Object.fromEntries(contents)));

  const filesOf = (entry) => {
    const files = new Set([`${entry}.js`]);
    for (const file of files)
      for (const next of chunks.find(({ fileName }) => fileName === file).imports) files.add(next);
    return [...files].map((file) => `./${folder}/${file}`);
  };
  return { folder, filesOf };
}

/** A Vite plugin: the loader asks for all of a tag's files at once, so that one round trip brings them. */
export function fetchSideBySide(filesOf) {
  return {
    name: 'fetch-side-by-side',
    enforce: 'pre',
    transform: (code) =>
      code.replace(/import\('\.\/tags\/([\w-]+)\.js'\)/g, (_, tag) => {
        const imports = filesOf(tag).map((file) => `import('${file}')`);
        return `Promise.all([${imports}])`;
      }),
  };
}
