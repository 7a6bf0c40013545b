import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseOption } from '../../src/core/option.ts';
import { Refusal } from '../../src/core/refusal.ts';
import { resumeRun } from '../../src/core/run.ts';
import { createGame, verifyReplay } from '../../src/entries/generated/headless.ts';
import { saveReaderOf } from '../support/read-save.js';
import { facesOption } from '../../src/games/triple-tiles/view/faces.ts';
import { games } from '../../tools/catalogue.js';
import { times } from '../support/depth.js';
import { playSome } from '../support/play.js';

const runs = (sample) => ({ seed: 8, numRuns: times(sample, 20 * sample) });
const LONG = 1_800_000;

const ODD = [
  null,
  -1,
  0,
  1,
  2,
  0.5,
  7,
  1e9,
  1e300,
  '',
  'x',
  'up',
  'f5',
  'shake',
  true,
  [],
  {},
  [[]],
  { pick: 0 },
  { drop: 9 },
];

/** Text with a few characters dropped, repeated or swapped for others that its notation uses. */
function garbled(text) {
  const edit = fc.tuple(
    fc.nat(text.length),
    fc.nat(3),
    fc.oneof(fc.constantFrom(...text, ''), fc.string({ unit: 'binary', maxLength: 2 })),
  );
  return fc
    .array(edit, { minLength: 1, maxLength: 4 })
    .map((edits) =>
      edits.reduce((now, [at, cut, added]) => now.slice(0, at) + added + now.slice(at + cut), text),
    );
}

/** A JSON document with a value or two replaced, removed or repeated, at any depth. */
function edited(document) {
  const edit = fc.tuple(
    fc.array(fc.nat(), { minLength: 1, maxLength: 5 }),
    fc.constantFrom(undefined, 'repeat', ...ODD),
  );
  return fc.array(edit, { minLength: 1, maxLength: 2 }).map((edits) => {
    const copy = structuredClone(document);
    for (const [path, value] of edits) {
      let [parent, key] = [{ copy }, 'copy'];
      for (const step of path) {
        const keys = parent[key] && typeof parent[key] === 'object' ? Object.keys(parent[key]) : [];
        if (keys.length > 0) [parent, key] = [parent[key], keys[step % keys.length]];
      }
      if (Array.isArray(parent) && value === undefined) parent.splice(key, 1);
      else if (Array.isArray(parent) && value === 'repeat') parent.splice(key, 0, parent[key]);
      else parent[key] = structuredClone(value);
    }
    return copy;
  });
}

async function expectGameOrRefusal(id, options) {
  let game;
  try {
    game = createGame(id, { seed: 'a', ...options });
  } catch (error) {
    expect(error.message).toMatch(/^Bad option \w+=.*: ./s);
    expect(error.message).not.toMatch(/Cannot read|is not a function|is not iterable|call stack/);
    return;
  }
  playSome(game, 3);
  expect(await verifyReplay(game.replay(), { options: 'any' })).toMatchObject({
    ok: true,
    score: game.score,
    variant: game.variant,
  });
}

describe('fuzzing options', () => {
  it.each(games)(
    'of $id',
    ({ id }) => {
      const name = fc.constantFrom(...Object.keys(createGame(id).options));
      const value = fc.oneof(
        fc.constantFrom(...ODD),
        fc.nat(14),
        fc.nat(1300).map(String),
        fc.anything({ withBigInt: true }),
      );
      return fc.assert(
        fc.asyncProperty(fc.dictionary(name, value, { maxKeys: 3 }), (options) =>
          expectGameOrRefusal(id, options),
        ),
        runs(120),
      );
    },
    LONG,
  );

  const layout = JSON.stringify(
    [0, 1, 2, 3].flatMap((x) => [
      { x, y: 0, layer: 0 },
      { x: x + 0.5, y: 0.5, layer: 1 },
    ]),
  );
  const TEXTS = [
    ['2048', 'board', 'Puzzle\n2|2|X|4\nX|#|X|X\n8,0,.,-\n2 4 8 16'],
    ['reversi', 'moves', '[Event "x"]\n1. F5 d6 2. c3-d3, c4 f4'],
    [
      'reversi',
      'moves',
      '(;GM[Othello]TY[8]BO[8 ---------------------------O*------*O--------------------------- *]B[f5]W[d6];)',
    ],
    ['reversi', 'position', '---------------------------OX------XO--------------------------- X'],
    ['triple-tiles', 'layout', layout],
  ];

  it.each(TEXTS)(
    '%s’s %s (%#)',
    (id, name, text) => {
      expect(createGame(id, { [name]: text }).status).toBe('playing');
      return fc.assert(
        fc.asyncProperty(garbled(text), (input) => expectGameOrRefusal(id, { [name]: input })),
        runs(200),
      );
    },
    LONG,
  );

  it('the faces of triple tiles, which only its element reads', () => {
    const expectFacesOrRefusal = (input) => {
      let faces;
      try {
        faces = parseOption('faces', facesOption(2), input);
      } catch (error) {
        return expect(error.message).toMatch(
          /JSON|closing quote|too few|neither|same face|it must be an array/,
        );
      }
      if (input.trim()) expect(faces.filter(({ text, src }) => text || src)).toHaveLength(2);
    };
    for (const piece of ['"\\', '‘', '“', 'a', ', ', '\n', '//\n'])
      expectFacesOrRefusal(`[${piece.repeat(99_000 / piece.length)}`);
    const text = `[{ text: 'Tea', label: "Green" }, {"src":"/a.png"}, “Cake”,]`;
    fc.assert(
      fc.property(garbled(text), (input) => void expectFacesOrRefusal(input)),
      runs(200),
    );
  });

  // A pattern that backtracks would run into the test's time limit on these.
  it.each(TEXTS)('%s’s %s at its size limit (%#)', async (id, name, text) => {
    for (const piece of [
      ' ',
      '-',
      '\t',
      '\n',
      '|',
      '+',
      '[',
      '(',
      '{',
      '1',
      'a1',
      '- ',
      '/',
      '"',
      text,
    ]) {
      for (const start of ['', text.slice(0, 12)]) {
        await expectGameOrRefusal(id, {
          [name]: `${(start + piece.repeat(100_000 / piece.length)).slice(0, 99_990)}?`,
        });
      }
    }
  });
});

describe.each(games)('fuzzing $id', ({ id }) => {
  it(
    'gives no edited replay a score that its moves do not earn',
    () => {
      const game = createGame(id, { seed: 'a' });
      playSome(game, 8);
      return fc.assert(
        fc.asyncProperty(edited({ ...game.replay(), score: 1e6 }), async (replay) => {
          const verdict = await verifyReplay(replay, { options: 'any' });
          if (!verdict.ok)
            return void expect(verdict.reason).not.toMatch(/Cannot read|is not a function/);
          const honest = createGame(id, replay.options);
          const advanceTo = (tick) =>
            honest.advance?.(((tick - honest.replay().lastTick) * 1000) / 240);
          for (const move of replay.moves) {
            advanceTo(move.tick);
            expect(honest.play(honest.advance ? move.move : move)).toBe(true);
          }
          advanceTo(replay.lastTick);
          expect(verdict.score).toBe(honest.score);
        }),
        runs(100),
      );
    },
    LONG,
  );

  it(
    'makes of an edited save a game that plays, or a refusal',
    async () => {
      const { definition, readSave } = await saveReaderOf(id);
      const { options } = createGame(id, { seed: 'fixture', undos: 3 });
      const save = JSON.parse(readFileSync(`test/fixtures/format-1/${id}.export.json`, 'utf8'));
      const withOrigin = { ...save, origin: save.state, moves: [], played: 0, earlier: [] };
      await fc.assert(
        fc.asyncProperty(fc.oneof(edited(save), edited(withOrigin)), async (document) => {
          const imported = await readSave(JSON.stringify(document), options).catch(
            (error) => void expect(error).toBeInstanceOf(Refusal),
          );
          if (!imported?.run) return;
          const { game } = resumeRun(definition, options, imported.run);
          game.redo();
          game.undo();
          playSome(game, 3);
          expect(JSON.parse(JSON.stringify(game.state))).toEqual(game.state);
        }),
        runs(200),
      );
    },
    LONG,
  );
});
