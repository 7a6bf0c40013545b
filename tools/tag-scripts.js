// Builds dist/tags/<tag>.js: all that a tag starts with, in one script.
//
// The bundler would have each later file import from that script. But a host may load it under any
// address (`?v=2`), each of which is a module of its own, and a deployment replaces it under an open
// page. So the script leaves its exports on the page, and later files import a stand-in that reads them.
import { rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';

/** Gives a module's code and source map to the bundler, in place of a file. */
const modulesFrom = (modules) => ({
  name: 'modules-from-memory',
  enforce: 'pre',
  resolveId: (id) => (resolve(id) in modules ? resolve(id) : undefined),
  load: (id) => modules[id],
});

export async function buildTagScript({ tag, className }) {
  const [{ output }] = await build({ mode: `tag:${tag}`, logLevel: 'warn' });
  const first = output.find(({ isEntry }) => isEntry);
  const file = resolve('dist', first.fileName);
  const shared = `globalThis[Symbol.for('arcade-elements:${first.fileName}')]`;

  const entry = `import * as all from './dist/${first.fileName}';
    export const { ${className} } = (${shared} ??= all);`;
  await build({
    mode: 'tag-script',
    logLevel: 'warn',
    plugins: [modulesFrom({ [resolve(tag)]: entry, [file]: { code: first.code, map: first.map } })],
    // The addresses of later files start from where the stand-in is.
    define: { 'import.meta.url': `new URL('../${first.fileName}', import.meta.url)` },
    build: { lib: { entry: { [`tags/${tag}`]: tag } } },
  });

  const names = first.exports.map((name, index) => [name, `_${index}`]);
  writeFileSync(
    file,
    `const {${names.map((pair) => pair.join(':'))}} = ${shared};\n` +
      `export {${names.map(([name, local]) => `${local} as ${name}`)}};\n`,
  );
  rmSync(`${file}.map`);
}
