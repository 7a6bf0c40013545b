import { resolve } from 'node:path';
import { build } from 'vite';
import { expect, it } from 'vitest';

/** Words that only one element's code has. */
const MARKS = {
  Game2048: 'Swipe to join equal tiles',
  Race2048: 'Your rival wins',
  BallPool: 'The pool shakes',
  TripleTiles: 'The tray is full',
  GameReversi: 'has no move and passes',
  ModeMenu: 'Choose a game',
  ScoreBoard: 'Best games',
  GameStats: 'Latest scores',
};

/** All that a bundle has in its first load. */
async function bundleOf(code) {
  const entry = {
    name: 'entry',
    resolveId: (id) => (id === 'entry' ? resolve('entry.js') : null),
    load: (id) => (id === resolve('entry.js') ? code : null),
  };
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [entry],
    build: { write: false, rolldownOptions: { input: 'entry' } },
  });
  const first = new Set([output[0]]);
  for (const { imports } of first)
    for (const file of imports) first.add(output.find(({ fileName }) => fileName === file));
  return [...first].map((chunk) => chunk.code).join('');
}

const classesIn = (code) => Object.keys(MARKS).filter((name) => code.includes(MARKS[name]));

it.each(Object.keys(MARKS))(
  'importing %s from the classes bundles no other element',
  async (name) => {
    const code = await bundleOf(`import { ${name} } from 'arcade-elements/classes'; use(${name});`);
    expect(classesIn(code)).toEqual([name]);
  },
);

it('a bare import still defines every tag', async () => {
  expect(classesIn(await bundleOf(`import 'arcade-elements';`))).toEqual(Object.keys(MARKS));
});
