// Builds dist/: the loader and its chunks, the classic script, the package's entries and types.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { build } from 'vite';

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

/**
 * Moves the chunks into a folder that is named for their contents, so that they can be cached for
 * good. A hash in each file's name would cost six bytes for every import in the first load.
 */
function stampChunks() {
  const hash = createHash('sha256');
  const files = readdirSync('dist/chunks').sort();
  for (const file of files) hash.update(file).update(readFileSync(`dist/chunks/${file}`));
  const folder = `chunks/${hash.digest('hex').slice(0, 8)}`;
  mkdirSync(`dist/${folder}`);
  for (const file of files) renameSync(`dist/chunks/${file}`, `dist/${folder}/${file}`);
  const loader = readFileSync('dist/arcade.js', 'utf8');
  writeFileSync('dist/arcade.js', loader.replaceAll('./chunks/', `./${folder}/`));
}

rmSync('dist', { recursive: true, force: true });
for (const mode of ['loader', 'classic', 'saves', 'lib']) await build({ mode, logLevel: 'warn' });

stampChunks();

const css = readFileSync('src/entries/generated/arcade.css', 'utf8');
writeFileSync('dist/arcade.css', transformSync(css, { loader: 'css', minify: true }).code);
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices());

if (!process.argv.includes('--no-types')) {
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
  rmSync('dist/types/games/template', { recursive: true });
  writeFileSync(
    'dist/arcade.d.ts',
    "import './types/entries/generated/index.js';\nexport { discover } from './types/entries/loader.js';\n",
  );
  writeFileSync('dist/arcade.saves.d.ts', "export * from './types/entries/saves.js';\n");
  writeFileSync('dist/arcade.classic.d.ts', "import './types/entries/generated/index.js';\n");
}
