// Chooses short names for the internal members, one table for all the chunks.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { parseAst, Visitor } from 'vite';

const LETTERS = [...'etnriaoscludfphmgvbwyxkjqzABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const SHORT = [...LETTERS, ...LETTERS.flatMap((one) => LETTERS.map((other) => other + one))];

const propertiesReadIn = (code) => code.match(/(?<=\.)\w+/g) ?? [];

/** Has another thread find the names in src/, as the compiler takes some seconds. */
export async function findNames() {
  const worker = new Worker(new URL('internal-names.js', import.meta.url), { workerData: 'src' });
  const [names] = await once(worker, 'message');
  return names;
}

/** A string may be a member's name, or hold a template's binding or an inline worker's code. */
function namesInStrings({ code }) {
  const texts = [];
  new Visitor({
    Literal: ({ value }) => texts.push(String(value)),
    TemplateElement: ({ value }) => texts.push(value.raw),
  }).visit(parseAst(code));
  const isCode = (text) => text.includes('=>');
  return texts.flatMap((text) => [
    text,
    ...(isCode(text) ? text.split(/\W+/) : propertiesReadIn(text)),
  ]);
}

/** A library's code has names that its types leave out. */
function namesInLibraries({ moduleIds }) {
  return moduleIds
    .filter((id) => /^[^\0].*\/node_modules\//.test(id))
    .flatMap((id) => propertiesReadIn(readFileSync(id.replace(/\?.*/, ''), 'utf8')));
}

/** Gives each internal name that these chunks have in no string or library a short, unused one. */
export function shortNames(chunks, { internal, all }) {
  const inLibraries = chunks.flatMap(namesInLibraries);
  const kept = new Set([...inLibraries, ...chunks.flatMap(namesInStrings)]);
  const taken = new Set([...inLibraries, ...all]);
  const free = SHORT.filter((name) => !taken.has(name));
  const renamed = internal.filter((name) => !kept.has(name));
  return Object.fromEntries(renamed.map((name, index) => [name, free[index]]));
}
