// Builds dist/, which a site serves, and lib/ and types/, which are for bundlers, Node and editors.
// Arguments name the folders to build. With none it builds all three.
import { execFile } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { transformSync } from 'esbuild';
import { build } from 'vite';
import { elements } from './catalogue.js';
import { writeEmbedPage } from './embed-page.js';
import { writeLanguageScripts } from './language-scripts.js';
import { buildTagScript } from './tag-scripts.js';

const TSC = 'node_modules/typescript/bin/tsc';

/** The libraries inside the bundles. Minifying drops their licence comments. */
const BUNDLED = ['lit', 'idb-keyval', 'matter-js', 'eventsource-parser'];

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

async function bundle(...modes) {
  for (const mode of modes) await build({ mode, logLevel: 'warn' });
}

const PARTS = {
  async dist() {
    await bundle('loader', 'classic', 'saves');
    for (const element of elements) await buildTagScript(element);
    await writeLanguageScripts();
    await writeEmbedPage();
    const css = readFileSync('src/entries/generated/arcade.css', 'utf8');
    writeFileSync('dist/arcade.css', transformSync(css, { loader: 'css', minify: true }).code);
    writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices());
  },
  lib: () => bundle('lib', 'edge'),
  // `npm run typecheck` does the checking.
  types: () => promisify(execFile)(process.execPath, [TSC, '--noCheck']),
};

const named = process.argv.slice(2);
const unknown = named.find((name) => !(name in PARTS));
if (unknown) throw Error(`Unknown part ${unknown}: it must be one of ${Object.keys(PARTS)}.`);

const wanted = named.length > 0 ? named : Object.keys(PARTS);
for (const folder of wanted) rmSync(folder, { recursive: true, force: true });
await Promise.all(wanted.map((name) => PARTS[name]()));
