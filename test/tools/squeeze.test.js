import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { afterAll, expect, it } from 'vitest';
import { namesIn } from '../../tools/internal-names.js';
import { shortNames } from '../../tools/short-names.js';
import { squeezed } from '../../tools/squeeze.js';

const folder = mkdtempSync(join(tmpdir(), 'squeeze-'));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name, text) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

const chunk = (fileName, code, moduleIds = []) => ({ fileName, code, moduleIds });

it('finds internal only the names that nothing outside the build can know', () => {
  const entry = "export { create, type Computed } from '../runtime/parts.js';";
  const parts = `
    declare function pageWide<Value>(name: string, create: () => Value): Value;
    declare const store: { put(value: unknown): void };

    class Hidden { ownField = 1; ownMethod() {} alsoData = 1; alsoLoose = 1; alsoForeign = 1; flatMap() {} }
    interface Parts { ownPart: Hidden }
    export function use({ ownPart }: Parts = { ownPart: new Hidden() }) { return ownPart.ownField; }

    interface Plain { plainData: number; alsoData: number }
    export const loose = { alsoLoose: 1 };
    export const read = (data: Record<string, unknown>) => data.alsoForeign;

    class Returned { viaResult = 1 }
    class Base { viaBase() {} }
    class Given extends Base { viaCallback = 1 }
    class Inferred { viaPromise = 1 }
    class Chosen { viaCondition = 1 }
    export type Computed<T> = T extends string ? Chosen : never;
    export const create = (hook: (given: Given) => void) => ({ hook, made: [new Returned()], later: async () => new Inferred() });
    export class Public { #hidden = new Hidden() }

    interface Shared { viaPage(): void }
    pageWide('shared', () => new Set<Shared>());
    class Stored { viaStore = 1 }
    store.put({ record: new Stored() });
    class Written { viaJson = 1 }
    JSON.stringify(new Written());`;
  const files = [write('entries/kit.ts', entry), write('runtime/parts.ts', parts)];
  const options = { strict: true, lib: ['lib.es2022.d.ts'], types: [] };
  const { internal } = namesIn(ts.createProgram(files, options));
  expect(internal.sort()).toEqual(['ownField', 'ownMethod', 'ownPart']);
});

it('keeps a name that is in a string, a binding, a worker or a library, and reuses none', () => {
  const code = "f('asKey', html`<p .asBinding=${1}>`, 'onmessage=({inWorker})=>{}', 'a free one')";
  const library = write('node_modules/library/index.js', 'a.inLibrary = a.t;');
  const internal = ['asKey', 'asBinding', 'inWorker', 'inLibrary', 'free'];
  const chunks = [chunk('a.js', code, [library])];
  expect(shortNames(chunks, { internal, all: ['e'] })).toEqual({ free: 'n' });
});

it('leaves chunks that still work together', async () => {
  const text = 'a long text '.repeat(10);
  const shared = `
    var texts = { long: \`${text}\` }, length = Object.values(texts)[0].length;
    class Counter { total = length; addOne() { return ++this.total; } }
    function make() { return new Counter(); }
    export { make as n, texts as t, make as again };`;
  const game = `
    import { n as make, t as texts, again } from './every-game.js';
    export { t as answer } from './lit-html.js';
    export const seen = [make().addOne(), again().total, Object.keys(make()), texts.long];`;
  const chunks = [
    chunk('every-game.js', shared),
    chunk('lit-html.js', 'var answer = [42]; export { answer as t };'),
    chunk('game.js', game),
  ];
  write('package.json', '{ "type": "module" }');
  const names = { internal: ['total', 'addOne'], all: [] };
  for (const { fileName, code } of await squeezed(chunks, names)) write(fileName, code);
  const loaded = await import(pathToFileURL(join(folder, 'game.js')).href);
  expect({ ...loaded }).toEqual({ answer: [42], seen: [121, 120, ['e'], text] });
});
