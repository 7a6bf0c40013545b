// Writes dist/tags/<tag>.js: the chunks that a tag starts with, joined into one script.
//
// A chunk that comes later cannot import from that script, since a host may load it under any
// address (`?v=2`), and each address is a module of its own. So the script leaves what they need in
// a page-wide list, and each tag has copies of those chunks which read from the list.
import { mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { minifySync } from 'vite';
import { elements } from './catalogue.js';
import { COMPILE_AHEAD, pairsIn } from './squeeze.js';

const IMPORT = /\bimport(?:\{([^}]*)\}from)?"\.\/([\w-]+\.js)";?/g;
const NEIGHBOUR = /(?<=\b(?:import|from)")\.\/([\w-]+\.js)(?=")/g;
const LATE_ADDRESS = /`\.\/([\w-]+\.js)`/g;

/** A late file that a tag with default settings cannot be drawn without. */
const WANTED_AT_ONCE = { 'triple-tiles': 'triple-tiles-infancy.js' };

/** An esbuild plugin that turns a tag's late import of that file into an early one. */
const importingAtOnce = (tag, chunks) => ({
  name: 'import-at-once',
  setup(bundler) {
    const file = WANTED_AT_ONCE[tag];
    if (!file) return;
    const late = RegExp(`[\\w$]+\\(\`\\./${file}\`\\)`);
    const code = chunks.get(`${tag}.js`).code.replace(late, 'Promise.resolve($early)');
    const contents = `import*as $early from"./${file}";${code}`;
    bundler.onLoad({ filter: RegExp(`\\b${tag}\\.js$`) }, () => ({ contents }));
  },
});

const lateImportsOf = ({ code }) => Array.from(code.matchAll(LATE_ADDRESS), ([, file]) => file);

function reachedFrom(starts, nextOf) {
  const files = new Set(starts);
  for (const file of files) for (const next of nextOf(file)) files.add(next);
  return [...files];
}

async function writeTagScript({ tag, className }, chunks, folder) {
  const importsOf = (file) => chunks.get(file).imports;
  const first = reachedFrom([`${tag}.js`, WANTED_AT_ONCE[tag] ?? []].flat(), importsOf);
  const all = reachedFrom(first, (file) => [
    ...importsOf(file),
    ...lateImportsOf(chunks.get(file)),
  ]);
  const needsFirst = (file) => reachedFrom([file], importsOf).some((one) => first.includes(one));
  const copied = all.filter((file) => !first.includes(file) && needsFirst(file));

  // Every late import goes through a helper in the script, so its address is relative to that.
  const withLateAddresses = (code) =>
    code.replace(
      LATE_ADDRESS,
      (_, file) => `\`../${folder}/${copied.includes(file) ? `${tag}/` : ''}${file}\``,
    );

  const list = `globalThis[Symbol.for("arcade-elements:${folder}/${tag}")]`;
  const listed = [];
  function placeOf(file, name) {
    const place = listed.findIndex((one) => one.file === file && one.name === name);
    return place < 0 ? listed.push({ file, name }) - 1 : place;
  }

  mkdirSync(`dist/${folder}/${tag}`);
  for (const copy of copied) {
    const taken = [];
    const code = withLateAddresses(chunks.get(copy).code)
      .replace(IMPORT, (statement, names, file) => {
        if (!first.includes(file)) return statement;
        if (names)
          taken.push(...pairsIn(names).map(([from, to]) => `${placeOf(file, from)}:${to}`));
        return '';
      })
      .replace(NEIGHBOUR, (address, file) => {
        if (first.includes(file)) throw Error(`${copy} passes on exports of ${file}.`);
        return copied.includes(file) ? address : `../${file}`;
      });
    writeFileSync(`dist/${folder}/${tag}/${copy}`, `const{${taken}}=${list};${code}`);
  }

  const entry = [
    `export{${className}}from"./${tag}.js";`,
    ...listed.map(({ file, name }, place) => `import{${name} as $${place}}from"./${file}";`),
    `${list}??=[${listed.map((_, place) => `$${place}`)}];`,
  ];
  const { outputFiles } = await build({
    stdin: { contents: entry.join('\n'), resolveDir: `dist/${folder}` },
    bundle: true,
    format: 'esm',
    charset: 'utf8',
    write: false,
    plugins: [importingAtOnce(tag, chunks)],
  });
  const { code } = minifySync(`${tag}.js`, outputFiles[0].text, { module: true });
  writeFileSync(`dist/tags/${tag}.js`, COMPILE_AHEAD + withLateAddresses(code));
}

/** `folder` is where the chunks have been written, from dist/. */
export async function writeTagScripts(chunks, folder) {
  const byName = new Map(chunks.map((chunk) => [chunk.fileName, chunk]));
  mkdirSync('dist/tags');
  for (const element of elements) await writeTagScript(element, byName, folder);
}
