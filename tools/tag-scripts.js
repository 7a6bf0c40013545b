// Writes dist/tags/<tag>.js: the chunks that a tag starts with, joined into one script.
//
// A chunk that comes later cannot import from that script, since a host may load it under any
// address (`?v=2`), and each address is a module of its own. So the script leaves what they need in
// a page-wide list, and each tag has copies of those chunks which read from the list.
import { mkdirSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { minifySync } from 'vite';
import { elements } from './catalogue.js';
import { COMPILE_AHEAD, pairsIn } from './squeeze.js';

const IMPORT = /\bimport(?:\{([^}]*)\}from)?"\.\/([\w-]+\.js)";?/g;
const NEIGHBOUR = /(?<=\b(?:import|from)")\.\/([\w-]+\.js)(?=")/g;
const LATE_ADDRESS = /`\.\/([\w-]+\.js)`/g;

const lateImportsOf = ({ code }) => Array.from(code.matchAll(LATE_ADDRESS), ([, file]) => file);

function reachedFrom(start, nextOf) {
  const files = new Set([start]);
  for (const file of files) for (const next of nextOf(file)) files.add(next);
  return [...files];
}

function writeTagScript({ tag, className }, chunks, folder) {
  const importsOf = (file) => chunks.get(file).imports;
  const first = reachedFrom(`${tag}.js`, importsOf);
  const all = reachedFrom(first[0], (file) => [
    ...importsOf(file),
    ...lateImportsOf(chunks.get(file)),
  ]);
  const needsFirst = (file) => reachedFrom(file, importsOf).some((one) => first.includes(one));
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
  const [joined] = buildSync({
    stdin: { contents: entry.join('\n'), resolveDir: `dist/${folder}` },
    bundle: true,
    format: 'esm',
    charset: 'utf8',
    write: false,
  }).outputFiles;
  const { code } = minifySync(`${tag}.js`, joined.text, { module: true });
  writeFileSync(`dist/tags/${tag}.js`, COMPILE_AHEAD + withLateAddresses(code));
}

/** `folder` is where the chunks have been written, from dist/. */
export function writeTagScripts(chunks, folder) {
  const byName = new Map(chunks.map((chunk) => [chunk.fileName, chunk]));
  mkdirSync('dist/tags');
  for (const element of elements) writeTagScript(element, byName, folder);
}
