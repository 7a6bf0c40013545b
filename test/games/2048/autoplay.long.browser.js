import { expect } from 'chai';
import { listSaves } from '../../../src/entries/saves.ts';
import { add, dialogOf, mount, part, press, sleep, textOf, until } from '../../support/elements.js';
import { playSome } from '../../support/play.js';

const movesBy = (game, mover) => game.heard('game-move').filter(({ by }) => by === mover).length;

async function expectStill(game) {
  await sleep(300);
  const { state } = game;
  await sleep(500);
  expect(game.state).to.equal(state);
}

describe('autoplay', () => {
  it('plays past a win, unranked, and leaves the player’s save and best score alone', async () => {
    const game = await mount('game-2048', 'target="16" seed="a"');
    playSome(game, 4);
    const { state, best } = game;
    Object.assign(game, { autoplay: true, speed: 'max' });
    await until(() => game.score > 200);
    expect([await dialogOf(game), game.best]).to.eql([null, best]);
    game.end();
    expect(game.heard('game-over')[0]).to.include({
      ranked: false,
      assisted: true,
      newBest: false,
    });
    await until(() => game.status === 'playing');
    game.autoplay = false;
    await game.ready;
    expect([game.state, game.best, (await listSaves()).map(({ moves }) => moves)]).to.eql([
      state,
      best,
      [4],
    ]);
  });

  it('goes no faster than its speed, and stops while paused or off screen', async () => {
    const start = performance.now();
    const game = await mount('game-2048', 'autoplay speed="10"');
    await until(() => movesBy(game, 'ai') >= 8);
    expect(movesBy(game, 'ai')).to.be.at.most(2 + (performance.now() - start) / 100);
    game.pause();
    await expectStill(game);
    game.resume();
    add('<div style="height:4000px"></div>');
    scrollTo(0, 3000);
    await expectStill(game);
    const made = movesBy(game, 'ai');
    scrollTo(0, 0);
    await until(() => movesBy(game, 'ai') > made);
  });

  it('hands its board to a player who moves, until a new game', async () => {
    const game = await mount('game-2048', 'autoplay speed="30" size="6"');
    await until(() => game.score > 20);
    expect(textOf(part(game, 'caption'))).to.contain('take over');
    game.focus();
    await press('ArrowLeft', 'ArrowUp', 'ArrowRight');
    await expectStill(game);
    expect([game.autoplay, game.score > 20, movesBy(game, 'player') > 0]).to.eql([
      false,
      true,
      true,
    ]);
    expect((await listSaves()).map(({ seed, best }) => [seed, best])).to.eql([['#autoplay', 0]]);
    game.newGame();
    await game.ready;
    game.end();
    expect(game.heard('game-over')[0].ranked).to.equal(true);
  });

  async function takenOver() {
    const game = await mount('game-2048', 'autoplay speed="30"');
    game.focus();
    await press('ArrowLeft');
    return game;
  }

  it('saves again once a board that was taken over gives way to another size', async () => {
    const game = await takenOver();
    game.size = 5;
    await game.ready;
    playSome(game, 3);
    await until(async () => (await listSaves({ variant: 'size=5' }))[0]?.moves === 3);
  });

  for (const [when, start] of [
    ['while it plays', () => mount('game-2048', 'autoplay')],
    ['after a takeover', takenOver],
  ]) {
    it(`puts an import ${when} into the player’s own save, unless it is damaged`, async () => {
      const other = await mount('game-2048', 'no-save');
      playSome(other, 9);
      const game = await start();
      const { autoplay } = game;
      expect(await game.importSave('{}').catch(String)).to.contain('Error');
      expect(game.autoplay).to.equal(autoplay);
      await game.importSave(await other.exportSave());
      await expectStill(game);
      game.remove();
      expect((await mount('game-2048')).state).to.eql(other.state);
    });
  }
});

describe('<race-2048>', () => {
  it('starts both from one deal, and the rival only with the player’s first move', async () => {
    const race = await mount('race-2048', 'level="5" seed="a"');
    expect(race.state.rival).to.eql(race.state.player);
    await expectStill(race);
    race.focus();
    await press('ArrowLeft', 'ArrowUp');
    await until(() => movesBy(race, 'ai') >= 3);
    race.pause();
    await expectStill(race);
    race.remove();
    const again = await mount('race-2048', 'level="5" seed="a" paused');
    expect(again.state).to.eql(race.state);
    again.resume();
    await until(() => movesBy(again, 'ai') > 0);
  });

  it('is lost to a rival who reaches the target first, and the bars show it', async () => {
    const race = await mount('race-2048', 'no-save level="5" target="16"');
    playSome(race, 1);
    await until(() => race.outcome === 'lost');
    expect(textOf(await dialogOf(race)))
      .to.contain('Your rival wins')
      .and.not.contain('record');
    await until(
      () =>
        part(race, 'rival').getBoundingClientRect().width >
        1.5 * part(race, 'player').getBoundingClientRect().width,
    );
  });

  it('lays the boards side by side where there is room, else makes the rival’s small', async () => {
    for (const [width, share] of [
      [760, 1],
      [320, 0.3],
    ]) {
      const race = await mount('race-2048', `no-save style="max-width:none;width:${width}px"`);
      const [player, rival] = [...race.shadowRoot.querySelectorAll('.grid')].map((grid) =>
        grid.getBoundingClientRect(),
      );
      expect(rival.width / player.width).to.be.closeTo(share, 0.02);
      for (const board of [player, rival])
        expect(board.width / board.height).to.be.closeTo(1, 0.06);
    }
  });
});
