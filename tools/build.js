// Builds dist/: the loader and its chunks, the classic script, the package's entries and types.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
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

rmSync('dist', { recursive: true, force: true });
for (const mode of ['loader', 'classic', 'lib']) await build({ mode, logLevel: 'warn' });

const css = readFileSync('src/entries/generated/arcade.css', 'utf8');
writeFileSync('dist/arcade.css', transformSync(css, { loader: 'css', minify: true }).code);
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices());

if (!process.argv.includes('--no-types')) {
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
  writeFileSync(
    'dist/arcade.d.ts',
    "import './types/entries/generated/index.js';\nexport { discover } from './types/entries/loader.js';\n",
  );
  writeFileSync('dist/arcade.classic.d.ts', "import './types/entries/generated/index.js';\n");
}
