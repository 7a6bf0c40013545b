import { expect } from 'chai';
import { games } from '../../tools/catalogue.js';
import { putRecord } from '../support/database.js';
import { mount, parts, until } from '../support/elements.js';

const fixture = async (name) => (await fetch(`/test/fixtures/format-1/${name}.json`)).text();

function expectWhole(game, { state, best, moves, played, facts }) {
  expect([game.state, game.best, game.replay().moves]).to.eql([
    state,
    best,
    moves.slice(0, played),
  ]);
  expect([game.heard('game-start').at(-1).runId, game.undosLeft, game.heard('game-error')]).to.eql([
    facts.runId,
    2,
    [],
  ]);
  game.resume();
  expect([game.redo(), game.undo(), game.undo()]).to.eql([true, true, true]);
}

describe('saves of format 1', () => {
  for (const { id, tag } of games) {
    const open = () => mount(tag, 'id="kept" seed="fixture" undos="3" paused');

    it(`open from the database, with their score board, for ${id}`, async () => {
      for (const [key, value] of JSON.parse(await fixture(`${id}.stored`)))
        await putRecord(key, value);
      expectWhole(await open(), JSON.parse(await fixture(`${id}.export`)));
      const board = await mount('score-board', 'for="kept"');
      await until(() => parts(board, 'entry').length === 1);
    });

    it(`open from an export, for ${id}`, async () => {
      const [game, text] = [await open(), await fixture(`${id}.export`)];
      await game.importSave(text);
      expectWhole(game, JSON.parse(text));
    });
  }
});
