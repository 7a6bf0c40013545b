import { expect } from 'chai';
import { games } from '../../tools/catalogue.js';
import { setDate } from '../support/clock.js';
import { putRecord } from '../support/database.js';
import { mount, part, parts, textOf, until } from '../support/elements.js';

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

// visit.json holds all that the first release kept of one visit, and what was on its boards then.
describe('what else format 1 stored', () => {
  let expected;
  beforeEach(async () => {
    const visit = JSON.parse(await fixture('visit'));
    for (const [key, value] of visit.records) await putRecord(key, value);
    for (const [name, text] of Object.entries(visit.parked)) localStorage.setItem(name, text);
    ({ expected } = visit);
  });

  it('gives back the stage of a campaign, and its run', async () => {
    expect((await mount('triple-tiles', 'id="life"')).replay()).to.eql(expected.campaign);
  });

  it('gives back the moves that a closing page parked', async () => {
    expect((await mount('game-2048', 'id="closing"')).replay()).to.eql(expected.closing);
  });

  it('gives back an entry with its name, score and replay', async () => {
    const game = await mount('game-2048', 'id="g"');
    const board = await mount('score-board', 'for="g"');
    const { score, replay } = expected.listed;
    const { cells } = await until(() => part(board, 'entry'));
    expect([textOf(cells[1]), textOf(cells[2])]).to.eql(['さくら', String(score)]);
    part(board, 'watch').click();
    expect((await until(() => part(game, 'scrubber'))).max).to.equal(String(replay.moves.length));
  });

  it('sends the score that was waiting', async () => {
    const sent = [];
    await mount('game-2048', 'id="sent" size="5"');
    const board = await mount('score-board', 'for="sent"');
    board.source = { list: async () => [], submit: async (entry) => sent.push(entry) };
    await until(() => sent.length > 0);
    expect([sent[0].name, sent[0].replay]).to.eql(['さくら', expected.unsent]);
  });

  it('gives back the player’s choices of sound', async () => {
    const menu = await mount('mode-menu');
    await until(() => menu.muted);
    await menu.select('2048');
    expect(menu.currentGame.sound).to.equal('effects voice');
  });
});

// Three days of each game's daily, with a second attempt under way, a choice and a timed game.
const visits = await (await fetch('/test/fixtures/0.2.0/visits.json')).json();

describe('what 0.2.0 stored', () => {
  const putAll = () => Promise.all(visits.records.map(([key, value]) => putRecord(key, value)));
  beforeEach(() => setDate('2026-12-03T12:01:00Z'));

  for (const [tag, { attributes, expected, exported }] of Object.entries(visits.games)) {
    it(`gives back the daily of <${tag}>, with its statistics and attempts`, async () => {
      await putAll();
      const game = await mount(tag, attributes);
      const { best, attemptsLeft, dayNumber } = game;
      const [replay, stats] = [game.replay(), await game.stats()];
      expect({ stats, best, attemptsLeft, dayNumber, replay }).to.eql(expected);
    });

    it(`imports that daily of <${tag}> with its statistics`, async () => {
      const game = await mount(tag, attributes);
      await game.importSave(exported);
      expect([game.replay(), await game.stats()]).to.eql([expected.replay, expected.stats]);
    });
  }

  it('gives back what the player chose', async () => {
    await putAll();
    expect((await mount('game-2048', 'id="chosen" choose="size"')).options.size).to.equal(5);
  });

  it('gives back a timed game, whose clock has run meanwhile', async () => {
    await putAll();
    const game = await mount('game-2048', 'id="timed" time-limit="600"');
    expect(game.replay()).to.eql(visits.timed);
    expect(game.timeLeftMs).to.be.within(500_000, 560_000);
  });
});
