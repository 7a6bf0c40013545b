// Builds dist/: the loader, the tags' scripts and their chunks, the classic script, the package's entries and types.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { build } from 'vite';
import { writeLanguageScripts } from './language-scripts.js';
import { askingAgain } from './ask-again.js';
import { elements } from './catalogue.js';
import { findNames } from './short-names.js';
import { squeezed } from './squeeze.js';
import { writeTagScripts } from './tag-scripts.js';
import { writeEmbedPage } from './embed-page.js';
import { fetchSideBySide, writeChunks } from './write-chunks.js';

/** The libraries inside the bundles. Minifying drops their licence comments. */
const BUNDLED = ['lit', 'idb-keyval', 'matter-js'];

function notices() {
  const notice = (name) => {
    const { version } = JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8'));
    const file = name === 'idb-keyval' ? 'LICENCE' : 'LICENSE';
    return `${name} ${version}\n\n${readFileSync(`node_modules/${name}/${file}`, 'utf8').trim()}\n`;
  };
  return ['The scripts in this folder include these libraries.\n', ...BUNDLED.map(notice)].join(
    '\n---\n\n',
  );
}

rmSync('dist', { recursive: true, force: true });
const names = findNames();
const [{ output }] = await build({ mode: 'chunks', logLevel: 'warn' });
const chunks = await squeezed(askingAgain(output), names);
const { folder, filesOf } = writeChunks(chunks);
writeTagScripts(chunks, folder);
await build({ mode: 'loader', logLevel: 'warn', plugins: [fetchSideBySide(filesOf)] });
for (const mode of ['classic', 'saves', 'lib', 'edge']) await build({ mode, logLevel: 'warn' });

await writeLanguageScripts();
await writeEmbedPage();

const [kit, ...needed] = filesOf('kit');
const imports = needed.map((file) => `import"${file}";`).join('');
writeFileSync('dist/arcade.kit.js', `${imports}export*from"${kit}";\n`);

const css = readFileSync('src/entries/generated/arcade.css', 'utf8');
writeFileSync('dist/arcade.css', transformSync(css, { loader: 'css', minify: true }).code);
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices());

if (!process.argv.includes('--no-types')) {
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
  writeFileSync(
    'dist/arcade.d.ts',
    "import './types/entries/generated/index.js';\nexport { discover, registerLanguage } from './types/entries/loader.js';\n",
  );
  writeFileSync('dist/arcade.kit.d.ts', "export * from './types/entries/kit.js';\n");
  writeFileSync('dist/arcade.saves.d.ts', "export * from './types/entries/saves.js';\n");
  for (const { tag } of elements)
    writeFileSync(
      `dist/tags/${tag}.d.ts`,
      `export * from '../types/entries/generated/tags/${tag}.js';\n`,
    );
  writeFileSync('dist/arcade.classic.d.ts', "import './types/entries/generated/index.js';\n");
}
