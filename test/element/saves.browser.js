import { expect } from 'chai';
import { seal } from '../../src/core/save-records.ts';
import { clearSaves, listSaves } from '../../src/entries/saves.ts';
import { setDate } from '../support/clock.js';
import {
  blockStorage,
  deleteRecord,
  denyStorage,
  putRecord,
  recordsOfKind,
  storedRecords,
} from '../support/database.js';
import { choose, create, dialogOf, mount, replace, textOf, until } from '../support/elements.js';
import { playSome } from '../support/play.js';

const game2048 = (attributes) => mount('game-2048', attributes);
const codes = (game) => game.heard('game-error').map(({ code }) => code);
const saved = (moves) =>
  until(async () => (await listSaves()).find((save) => save.moves === moves));

async function leaveSave(moves, attributes) {
  const game = await game2048(attributes);
  playSome(game, moves);
  await saved(moves);
  game.remove();
  return game;
}

describe('undo in a long run that has been opened again', () => {
  const LONG = 'size="8" undos="unlimited" seed="long"';

  /** Plays on, and lists the state before each move. */
  const statesBefore = (game, count) =>
    Array.from({ length: count }, () => [game.state, playSome(game, 1)][0]);

  async function reopened(game) {
    await saved(game.replay().moves.length);
    game.remove();
    return game2048(LONG);
  }

  const expectUndosTo = (game, states, count) => {
    for (let undone = 0; undone < count; undone++)
      expect([game.undo(), game.state]).to.deep.equal([true, states.pop()]);
  };

  it('goes back through every state, also after the run has taken another way', async () => {
    let game = await game2048(LONG);
    const states = statesBefore(game, 1540);
    game = await reopened(game);
    expectUndosTo(game, states, 20);
    states.push(game.state);
    game.play(game.legalMoves().find((move) => move !== 'left'));
    states.push(...statesBefore(game, 30));
    game = await reopened(game);
    expectUndosTo(game, states, states.length);
    expect(game.canUndo).to.equal(false);
  });

  it('passes over a checkpoint that no longer leads to the board', async () => {
    const first = await game2048(LONG);
    const states = statesBefore(first, 520);
    await saved(520);
    first.remove();
    const [[key, { version: _version, checksum: _checksum, ...head }]] =
      await recordsOfKind('head');
    expect(head.run.checkpoints).to.deep.equal([{ played: 512, state: states[512] }]);
    head.run.checkpoints[0].state = states[100];
    await putRecord(key, seal(head));
    expectUndosTo(await game2048(LONG), states, 12);
  });

  it('has checkpoints after an import, though the export has none', async () => {
    const first = await game2048(`${LONG} no-save`);
    const states = statesBefore(first, 520);
    const text = await first.exportSave();
    expect(JSON.parse(text)).not.to.have.property('checkpoints');
    await (await game2048(LONG)).importSave(text);
    await saved(520);
    const [[, head]] = await recordsOfKind('head');
    expect(head.run.checkpoints).to.deep.equal([{ played: 512, state: states[512] }]);
  });
});

describe('saves', () => {
  it('keep a long run whole through undos, redos and returns', async () => {
    let game = await game2048('size="8" undos="unlimited"');
    for (const [forward, back] of [
      [127, 0],
      [2, 3],
      [300, 180],
      [1, 0],
      [0, 5],
    ]) {
      playSome(game, forward);
      for (let undone = 0; undone < back; undone++) game.undo();
      const expected = [game.state, game.replay(), game.canRedo];
      if (forward % 2) await saved(game.replay().moves.length);
      game.remove();
      game = await game2048('size="8" undos="unlimited"');
      expect([game.state, game.replay(), game.canRedo]).to.eql(expected);
    }
    expect(codes(game)).to.eql([]);
  });

  it('write no more for a late move than for an early one', async () => {
    const game = await game2048('size="8"');
    const { put } = IDBObjectStore.prototype;
    let written = 0;
    replace(IDBObjectStore.prototype, 'put', function (value, key) {
      written += JSON.stringify(value).length;
      return put.call(this, value, key);
    });
    const costOfMove = async (number) => {
      playSome(game, number - 1 - game.replay().moves.length);
      await saved(number - 1);
      written = 0;
      playSome(game, 1);
      await saved(number);
      return written;
    };
    const early = await costOfMove(200);
    expect(await costOfMove(5000)).to.be.within(1, 2 * early);
  });

  it('belong to a variant and a set seed, while the best score spans seeds', async () => {
    const game = await game2048();
    playSome(game, 20);
    const { state, best, ready } = game;
    game.size = '4';
    expect(game.ready).to.equal(ready);
    game.size = 5;
    game.target = 64;
    expect(game.ready).to.not.equal(ready);
    expect(game.state).to.equal(null);
    await game.ready;
    expect([game.variant, game.best, game.heard('game-start').length]).to.eql([
      'size=5&target=64',
      0,
      2,
    ]);
    Object.assign(game, { size: undefined, target: null, seed: 'b' });
    await game.ready;
    expect([game.score, game.best]).to.eql([0, best]);
    const dealt = game.state;
    game.newGame();
    expect(game.state).to.eql(dealt);
    game.seed = undefined;
    await game.ready;
    expect(game.state).to.eql(state);
  });

  it('move on to the next day’s game at a new game, and not before', async () => {
    const game = await game2048('seed="daily"');
    game.play(game.legalMoves()[0]);
    setDate('2099-01-01T00:00:01Z');
    game.theme = 'dark';
    await game.ready;
    expect(game.heard('game-start')).to.have.length(1);
    game.newGame();
    await game.ready;
    expect(game.heard('game-start').map(({ seed }) => seed === '2099-01-01')).to.eql([false, true]);
  });

  it('start a new game that was asked for before the load ended, and keep the best score', async () => {
    const { best } = await leaveSave(20);
    const game = create('game-2048');
    game.newGame();
    await game.ready;
    expect([game.score, game.best, game.heard('game-start').length]).to.eql([0, best, 1]);
    await saved(0);
  });

  for (const [name, kind, cause, spoil] of [
    [
      'an altered score',
      'head',
      /damaged/,
      (key, head) =>
        putRecord(key, { ...head, run: { ...head.run, state: { ...head.run.state, score: 1 } } }),
    ],
    ['junk', 'head', /damaged/, (key) => putRecord(key, 'junk')],
    ['lost moves', 'moves', /damaged/, (key) => deleteRecord(key)],
    ['a newer version', 'head', /newer/, (key, head) => putRecord(key, { ...head, version: 2 })],
  ]) {
    it(`set aside a save with ${name}, and play on`, async () => {
      const { best } = await leaveSave(20);
      await spoil(...(await recordsOfKind(kind))[0]);
      const spoilt = (await storedRecords())
        .filter(([key]) => key.length > 4)
        .map(([, value]) => value);
      const game = await game2048();
      expect(codes(game)).to.eql(['bad-save']);
      expect(game.heard('game-error')[0].message).to.match(cause);
      expect(game.best).to.equal(best);
      playSome(game, 3);
      await saved(3);
      expect((await recordsOfKind('aside'))[0][1].records).to.eql(spoilt);
    });
  }

  it('give way to memory where storage is denied, say so once, and resume later', async () => {
    const allow = denyStorage();
    const game = await game2048();
    for (let move = 0; move < 5; move++) {
      playSome(game, 1);
      await game.updateComplete;
    }
    expect(codes(game)).to.eql(['storage-unavailable']);
    allow();
    playSome(game, 1);
    await saved(6);
  });

  it('take a late save silently if play has not begun', async () => {
    const { state } = await leaveSave(20);
    const unblock = await blockStorage();
    const game = await game2048();
    expect([game.score, codes(game)]).to.eql([0, ['storage-unavailable']]);
    unblock();
    await until(() => game.score > 0);
    expect(game.state).to.eql(state);
  });

  for (const [label, moves] of [
    ['Continue saved', 20],
    ['Keep this one', 2],
  ]) {
    it(`offer a save that arrives after play began: ${label}`, async () => {
      const { best } = await leaveSave(20);
      const unblock = await blockStorage();
      const game = await game2048();
      playSome(game, 2);
      unblock();
      await until(() => codes(game).includes('save-conflict'));
      expect(textOf(await dialogOf(game))).to.contain(`It has ${best} points`);
      expect((await listSaves())[0].moves).to.equal(20);
      await choose(game, label);
      await until(() => game.replay().moves.length === moves);
      expect([await dialogOf(game), game.best]).to.eql([null, best]);
      playSome(game, 1);
      await saved(moves + 1);
      expect(await recordsOfKind('aside')).to.have.length(moves === 2 ? 1 : 0);
    });
  }

  it('are listed and cleared by filter', async () => {
    const first = await leaveSave(10, 'save-key="a"');
    await leaveSave(11, 'save-key="b" size="5" seed="s"');
    const [{ time, ...summary }] = await listSaves({ key: 'a' });
    const { score, best } = first;
    expect(summary).to.eql({
      game: '2048',
      key: 'a',
      variant: '',
      seed: null,
      score,
      best,
      status: 'playing',
      moves: 10,
    });
    expect(Date.now() - time).to.be.within(0, 60_000);
    expect(await clearSaves({ keys: 'a' }).catch(String)).to.contain('Bad filter');
    expect(await clearSaves({ key: undefined }).catch(String)).to.contain('key is undefined');
    await clearSaves({ variant: '' });
    expect((await listSaves()).map(({ key, seed }) => key + seed)).to.eql(['bs']);
    expect((await game2048('save-key="a"')).best).to.equal(0);
  });

  it('are picked by `daily` for today', async () => {
    await leaveSave(2, 'seed="daily"');
    await leaveSave(3, 'seed="other"');
    expect((await listSaves({ seed: 'daily' })).map(({ moves }) => moves)).to.eql([2]);
  });

  it('are written whole again after being cleared under a live game', async () => {
    const game = await game2048('size="8"');
    playSome(game, 300);
    await saved(300);
    await clearSaves();
    playSome(game, 1);
    await saved(301);
    game.remove();
    expect((await game2048('size="8"')).replay()).to.eql(game.replay());
  });

  it('never lower the best score on import, and keep the import', async () => {
    const game = await game2048();
    playSome(game, 5);
    const [early, state] = [await game.exportSave(), game.state];
    playSome(game, 40);
    const { best } = game;
    await game.importSave(early);
    game.remove();
    const again = await game2048();
    expect([again.state, again.best]).to.eql([state, best]);
  });
});
