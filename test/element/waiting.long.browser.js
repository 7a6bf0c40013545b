import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import { createGame } from '../../src/entries/generated/headless.ts';
import { blockStorage, storedRecords } from '../support/database.js';
import {
  centreOf,
  choose,
  dialogOf,
  mount,
  part,
  press,
  sleep,
  textOf,
  unguarded,
  until,
} from '../support/elements.js';
import { playSome } from '../support/play.js';

const movesOf = (game) => game.replay()?.moves.length;

describe('a game that goes on by itself', () => {
  const SETTINGS = { 'ball-pool': 'sound="none"', 'race-2048': 'sound="none" level="5"' };

  /** Gives the element after one move, with no time gone by. */
  async function begun(tag, attributes = '') {
    const game = await mount(tag, `${SETTINGS[tag]} ${attributes}`);
    game.play(game.legalMoves()[0]);
    return game;
  }

  async function expectStill(game) {
    const { state } = game;
    await sleep(400);
    expect(game.state).to.equal(state);
  }

  function goesOn(game) {
    const progress = () => JSON.stringify(game.state.rival ?? game.replay().lastTick);
    const before = progress();
    return until(() => progress() !== before);
  }

  for (const tag of Object.keys(SETTINGS)) {
    it(`waits for the player’s move when it is resumed: <${tag}>`, async () => {
      (await begun(tag)).remove();
      const game = await mount(tag, SETTINGS[tag]);
      await until(() => part(game, 'notice')?.textContent.includes('waits for your move'));
      await expectStill(game);
      game.focus();
      await press('ArrowDown');
      await goesOn(game);
      expect(part(game, 'notice')).to.equal(null);
    });

    it(`keeps its pause through an export and an import: <${tag}>`, async () => {
      const first = await begun(tag, 'no-save');
      first.pause();
      const text = await first.exportSave();
      first.remove();
      const game = await mount(tag, `${SETTINGS[tag]} no-save`);
      await game.importSave(text);
      await choose(game, 'Resume');
      await goesOn(game);
    });
  }
});

describe('the campaign', () => {
  const tiles = () => mount('triple-tiles', 'seed="a" sound="none"');

  function solve(game) {
    for (const pick of createGame('triple-tiles', game.replay().options).solution())
      game.play({ pick });
  }

  for (const [name, selector] of [
    ['“Next stage”', '.choices button'],
    ['New game', '.tool[part~=new-game]'],
  ])
    it(`keeps the next stage’s game from a double click on ${name} while that loads`, async () => {
      const other = await mount('triple-tiles', 'seed="a" level="2"');
      playSome(other, 2);
      other.remove();
      const game = await tiles();
      solve(game);
      await game.updateComplete;
      const position = centreOf(game.shadowRoot.querySelector(selector));
      await unguarded();
      const unblock = await blockStorage();
      for (let count = 0; count < 2; count++) await sendMouse({ type: 'click', position });
      unblock();
      await storedRecords();
      await until(() => game.variant === 'level=2' && movesOf(game) === 2);
    });

  it('leads by “Continue saved” to the stage that slow storage held', async () => {
    const earlier = await tiles();
    for (let stage = 0; stage < 2; stage++) {
      solve(earlier);
      earlier.newGame();
      await earlier.ready;
    }
    playSome(earlier, 2);
    earlier.remove();
    const unblock = await blockStorage();
    const game = await tiles();
    playSome(game, 1);
    unblock();
    await until(() => part(game, 'dialog')?.textContent.includes('Stage 3'));
    await choose(game, 'Continue saved');
    await until(() => game.variant === 'level=3' && movesOf(game) === 2);
    expect(await dialogOf(game)).to.equal(null);
  });
});

describe('a board taken over from autoplay', () => {
  async function takenOver() {
    const game = await mount('game-2048', 'sound="none" autoplay speed="1"');
    game.focus();
    await press('ArrowLeft', 'ArrowRight');
    expect(textOf(part(game, 'notice'))).to.contain('not ranked');
    return game;
  }

  it('says that it is not ranked, and plays again from the start', async () => {
    const game = await takenOver();
    game.end();
    await choose(game, 'Play again');
    await game.ready;
    expect([game.status, movesOf(game), part(game, 'notice')]).to.eql(['playing', 0, null]);
  });

  it('is there again after a reload, apart from the player’s own, until it is given up', async () => {
    const own = await mount('game-2048', 'sound="none"');
    playSome(own, 5);
    own.remove();
    async function reopen(game, attributes) {
      game.remove();
      await storedRecords();
      return mount('game-2048', `sound="none" ${attributes}`);
    }
    const first = await takenOver();
    playSome(first, 30);
    const plain = await reopen(first, '');
    expect([plain.state, plain.best]).to.eql([own.state, own.best]);
    let game = await reopen(plain, 'autoplay');
    await until(() => !game.autoplay);
    expect(game.state).to.eql(first.state);
    playSome(game, 2);
    const moves = game.replay().moves;
    game = await reopen(game, 'autoplay');
    await until(() => !game.autoplay);
    expect([game.replay().moves, game.best]).to.eql([moves, own.best]);
    game.newGame();
    await game.ready;
    expect(game.state).to.eql(own.state);
    game = await reopen(game, 'autoplay speed="30"');
    await until(() => game.heard('game-move').some(({ by }) => by === 'ai'));
  });

  it('names the way back to a saved game as such', async () => {
    const own = await mount('game-2048', 'sound="none"');
    playSome(own, 5);
    own.remove();
    const game = await takenOver();
    game.end();
    await until(() => part(game, 'dialog')?.textContent.includes('Back to my game'));
    await choose(game, 'Back to my game');
    await until(() => movesOf(game) === 5);
  });
});
