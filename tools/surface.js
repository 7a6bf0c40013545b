// Lists everything that a program can depend on in the built package, a line for each thing.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { games } from './catalogue.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const LISTS = {
  attribute: 'attributes',
  event: 'events',
  slot: 'slots',
  part: 'cssParts',
  state: 'cssStates',
  'css-property': 'cssProperties',
};

function elementLines() {
  return readJson('custom-elements.json').modules.flatMap(({ declarations: [element] }) =>
    [
      'tag',
      ...element.members.map(({ kind, name }) => `${kind} ${name}`),
      ...Object.entries(LISTS).flatMap(([kind, list]) =>
        element[list].map(({ name }) => `${kind} ${name || '(default)'}`),
      ),
    ].map((line) => `<${element.tagName}> ${line}`),
  );
}

/** Each key with each of its blanks, which a host's own text may use. */
function textLines() {
  const sections = readFileSync('docs/strings.md', 'utf8').split(/^## /m).slice(1);
  return sections.flatMap((section) => {
    const tag = /<.+?>/.exec(section.split('\n')[0])?.[0];
    const owners = tag ? [tag] : ['every game', ...games.map((game) => `<${game.tag}>`)];
    return [...section.matchAll(/^\| `(\S+)` +\|(.*)/gm)].flatMap(([, key, text]) =>
      ['', ...(text.match(/{\w+}/g) ?? [])].flatMap((blank) =>
        owners.map((owner) => `${owner} text ${key} ${blank}`.trim()),
      ),
    );
  });
}

/** Each entry of the package, with the file of its types. */
function entries() {
  return Object.entries(readJson('package.json').exports).flatMap(([entry, target]) => {
    const types = target.types ?? target.replace(/\.js$/, '.d.ts');
    if (!entry.includes('*')) return [[entry, types]];
    const [folder, ending] = types.split('*');
    return readdirSync(folder)
      .filter((file) => file.endsWith(ending))
      .map((file) => [entry.replace('*', file.slice(0, -ending.length)), folder + file]);
  });
}

function exportLines() {
  const all = entries().map(([entry, types]) => [entry.replace('.', 'arcade-elements'), types]);
  const scripts = all.filter(([, types]) => types.endsWith('.d.ts'));
  const program = ts.createProgram(
    scripts.map(([, types]) => types),
    { module: ts.ModuleKind.NodeNext, noLib: true, types: [] },
  );
  const checker = program.getTypeChecker();
  const listValues = `for (const name of ${JSON.stringify(scripts.map(([name]) => name))})
    for (const value of Object.keys(await import(name))) console.log(name, 'exports', value)`;
  const values = execFileSync(process.execPath, ['--input-type=module', '-e', listValues]);
  return [
    ...all.map(([name]) => `${name} entry`),
    ...String(values).trim().split('\n'),
    ...scripts.flatMap(([name, types]) =>
      checker
        .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types)))
        .map((symbol) => `${name} declares ${symbol.name}`),
    ),
  ];
}

export function publicSurface() {
  const files = readdirSync('dist')
    .filter((file) => !file.endsWith('.map'))
    .map((file) => `dist has ${file}`);
  return [...new Set([...elementLines(), ...textLines(), ...exportLines(), ...files])].sort();
}

/** A file for each release, with what that one added. */
export const SURFACES = 'test/fixtures/released-surface';

export const releasedSurface = () =>
  readdirSync(SURFACES).flatMap((file) =>
    readFileSync(`${SURFACES}/${file}`, 'utf8').trim().split('\n'),
  );
