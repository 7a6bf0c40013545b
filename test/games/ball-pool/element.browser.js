import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import { createGame, verifyReplay } from '../../../src/entries/generated/headless.ts';
import { radiusOf } from '../../../src/games/ball-pool/measures.ts';
import { newBall } from '../../../src/games/ball-pool/simulation.ts';
import {
  add,
  announced,
  centreOf,
  choose,
  click,
  dialogOf,
  drag,
  mount,
  nextFrame,
  part,
  plugInGamepad,
  press,
  replace,
  sleep,
  textOf,
  touch,
  touchDrag,
  until,
} from '../../support/elements.js';
import { poolScreenshot } from '../../support/screenshot.js';

const pool = (attributes = 'no-save') => mount('ball-pool', `seed="a" ${attributes}`);
const moves = (game) => game.heard('game-move').map(({ move }) => move);
const reloaded = (game) => until(() => game.legalMoves().length > 1);
const tickOf = (game) => game.replay().lastTick;

/** The screen point over an x of the pool. */
function over(game, x) {
  const { left, width } = part(game, 'board').getBoundingClientRect();
  return [Math.round(left + (width * x) / game.state.width), centreOf(part(game, 'board'))[1]];
}

/** The headless game that the element's replay describes. */
function modelOf(game) {
  const { options, moves: timed, lastTick } = game.replay();
  const model = createGame('ball-pool', options);
  const advanceTo = (tick) => model.advance(((tick - model.replay().lastTick) * 1000) / 240);
  for (const { tick, move } of timed) {
    advanceTo(tick);
    model.play(move);
  }
  advanceTo(lastTick);
  return model;
}

describe('<ball-pool>', () => {
  it('keeps the last tap that comes during the reload', async () => {
    const game = await pool();
    // No frame comes, so no time passes in the pool, however slow the taps are.
    const held = [];
    const restore = replace(window, 'requestAnimationFrame', (frame) => held.push(frame));
    for (const x of [100, 200, 300]) await sendMouse({ type: 'click', position: over(game, x) });
    expect(moves(game)).to.have.length(1);
    restore();
    for (const frame of held) requestAnimationFrame(frame);
    await until(() => moves(game).length === 2);
    await reloaded(game);
    expect(moves(game).map(({ drop }) => Math.round(drop / 100))).to.eql([1, 3]);
  });

  it('drops where a mouse or finger lets go, within the walls', async () => {
    const game = await pool();
    await drag(over(game, 300), [over(game, 100)[0] - over(game, 300)[0], 0]);
    await reloaded(game);
    await touchDrag(over(game, 200), [400, 0]);
    const [first, second] = moves(game);
    expect(first.drop).to.be.closeTo(100, 2);
    expect(second.drop + game.state.balls[1].radius).to.equal(400);
  });

  it('steers by a tap or a held arrow, and says what lies below', async () => {
    const game = await pool();
    game.focus();
    await press('ArrowLeft');
    expect(await until(() => announced(game))).to.match(/^Aim 4\d%, over the floor\.$/);
    await sendKeys({ down: 'ArrowRight' });
    await sleep(2000);
    await sendKeys({ up: 'ArrowRight' });
    const { held } = game.state;
    await press('ArrowDown');
    expect(moves(game)[0].drop).to.be.above(365);
    expect(announced(game)).to.contain(
      `Dropped ${held}. Holding ${game.state.held}, next ${game.state.next}.`,
    );
    await until(() => game.state.unrest === 0);
    await press('ArrowRight');
    expect(announced(game)).to.contain(`over ${held}.`);
    await press('Enter');
    expect(moves(game)).to.have.length(2);
  });

  it('steers, drops and shakes by gamepad', async () => {
    const game = await pool();
    const pad = plugInGamepad();
    for (const button of [14, 0, 1]) await pad.tap(button);
    expect(moves(game)[0].drop).to.be.below(200);
    expect(moves(game)[1]).to.equal('shake');
  });

  for (const [name, shake] of Object.entries({
    Space: (game) => (game.focus(), press('Space')),
    'the toolbar': (game) => click(part(game, 'shake')),
    'a long press': async (game) => {
      await touch('touchStart', over(game, 200));
      await until(() => moves(game).length > 0);
      await touch('touchEnd');
    },
    'a two-finger tap': async (game) => {
      await touch('touchStart', over(game, 100));
      await touch('touchStart', over(game, 100), over(game, 300));
      await touch('touchEnd');
    },
  })) {
    it(`shakes by ${name}, and shows the cooldown`, async () => {
      const game = await pool();
      await shake(game);
      await until(() => getComputedStyle(part(game, 'board').firstChild).transform !== 'none');
      expect(moves(game)).to.eql(['shake']);
      expect(part(game, 'shake').disabled).to.equal(true);
      expect(textOf(part(game, 'caption'))).to.match(/Next shake in \d s/);
    });
  }

  it('keeps a press that begins before its first frame', async () => {
    const game = await pool();
    game.parentElement.append(game);
    const board = part(game, 'board');
    board.dispatchEvent(new PointerEvent('pointerdown', { isPrimary: true }));
    await game.updateComplete;
    board.dispatchEvent(new PointerEvent('pointerup', { isPrimary: true }));
    expect(moves(game).map(Object.keys)).to.eql([['drop']]);
  });

  it('does not shake for a player who stops to aim', async () => {
    const game = await pool();
    await sendMouse({ type: 'move', position: over(game, 200) });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: over(game, 240) });
    await sleep(1600);
    await sendMouse({ type: 'up' });
    expect(moves(game).map(Object.keys)).to.eql([['drop']]);
  });

  it('tells of merges and the ending, not of each step, and its replay verifies', async function () {
    this.timeout(90_000);
    const options = { poolWidth: 200, poolHeight: 300 };
    const game = await pool('no-save pool-width="200" pool-height="300"');
    // Six times the pace: the frames' clock is the only one that the game has.
    const request = requestAnimationFrame;
    replace(window, 'requestAnimationFrame', (callback) => request((time) => callback(time * 6)));
    const said = new Set();
    await until(
      () => (
        game.play({ drop: (game.state.nextId * 53) % 200 }),
        said.add(announced(game)),
        game.status === 'over'
      ),
      80_000,
    );
    const causes = game.heard('game-change').map(({ cause }) => cause);
    expect(causes.filter((cause) => cause === 'score').length).to.be.within(
      1,
      game.heard('score-change').length,
    );
    expect(causes.at(-1)).to.equal('end');
    expect([...said].join())
      .to.contain('Made ')
      .and.contain('over the line');
    expect(textOf(await dialogOf(game))).to.contain('Game over');
    await game.importSave(await game.exportSave());
    expect(await verifyReplay(game.heard('game-over')[0].replay, { options })).to.include({
      score: game.score,
      outcome: 'lost',
    });
  });

  for (const [name, stop, go] of [
    ['paused', (game) => game.pause(), (game) => game.resume()],
    [
      'off screen',
      () => (add('<div style="height:4000px"></div>'), scrollTo(0, 3000)),
      () => scrollTo(0, 0),
    ],
    ['in a hidden tab', () => setHidden(true), () => setHidden(false)],
  ]) {
    it(`stops time while ${name}, and plays no backlog`, async () => {
      const game = await pool();
      game.play('shake');
      await until(() => tickOf(game) > 0);
      stop(game);
      await sleep(300);
      const stopped = tickOf(game);
      await sleep(700);
      expect(tickOf(game)).to.equal(stopped);
      go(game);
      while (tickOf(game) === stopped) await nextFrame();
      expect(tickOf(game) - stopped).to.be.at.most(25);
    });
  }

  it('is won by a 2048, and goes on if the player wishes', async () => {
    const game = await pool();
    const save = JSON.parse(await game.exportSave());
    const balls = [510, 310].map((y, index) =>
      newBall(index + 1, 1024, 200, y, radiusOf(1024, game.state)),
    );
    const state = { ...save.state, balls, nextId: 3, unrest: 100 };
    await game.importSave(JSON.stringify({ ...save, state, origin: state }));
    await until(() => game.heard('game-win').length > 0);
    expect(textOf(await dialogOf(game))).to.match(/You win!.*2,048/);
    await choose(game, 'Keep going');
    await press('ArrowDown');
    expect([moves(game).length, game.status, game.heard('game-win').length]).to.eql([
      1,
      'playing',
      1,
    ]);
    game.end();
    expect(textOf(await dialogOf(game))).to.contain('Game over You reached 2048.');
  });

  it('keeps its result from a click or key that was meant for a drop', async () => {
    const game = await pool();
    game.focus();
    // Time stands still for the guard, so that a slow machine cannot outlast it.
    const now = performance.now();
    const restore = replace(performance, 'now', () => now);
    await press('Enter');
    await game.updateComplete;
    game.end();
    await choose(game, 'Play again');
    await press('Enter');
    expect(game.status).to.equal('over');
    restore();
    await sleep(1000);
    await press('Enter');
    expect(game.status).to.equal('playing');
  });

  it('resumes from mid-fall as the unbroken game goes on', async () => {
    const game = await pool('');
    game.play({ drop: 200 });
    await reloaded(game);
    game.play({ drop: 205 });
    await until(() => game.state.balls[1]?.y > 120);
    game.remove();
    const again = await pool('paused');
    expect(again.state).to.eql(game.state);
    again.resume();
    await until(() => again.state.unrest === 0);
    expect(again.state).to.eql(modelOf(again).state);
  });

  it('keeps nothing of a merge but the ball that it made', async () => {
    const game = await pool();
    const count = (query) => game.shadowRoot.querySelectorAll(query).length;
    const pieces = count('.piece');
    const save = JSON.parse(await game.exportSave());
    const balls = [580, 500].map((y, index) => newBall(index + 1, 2, 200, y, 18));
    const state = { ...save.state, balls, nextId: 3, unrest: 100 };
    await game.importSave(JSON.stringify({ ...save, state, origin: state }));
    game.play({ drop: 30 });
    await until(() => game.score === 4 && game.state.unrest === 0);
    await until(() => count('.piece') === pieces + 2);
    expect(count('.pile [data-text="4"]')).to.equal(1 + (save.state.held === 4));
  });

  it('draws its balls in the host’s colours, and nothing more once they have settled', async () => {
    const game = await pool(
      'no-save style="--arcade-tile-2:red;--arcade-tile-4:red;--arcade-tile-8:red"',
    );
    game.play({ drop: 100 });
    await until(() => game.state.unrest === 0);
    await sleep(300);
    const [{ x, y, radius }] = game.state.balls;
    // It stays in its place at any size, with no move to make it draw again.
    for (const width of ['300px', '240px']) {
      game.style.width = width;
      const colourAt = await poolScreenshot(game);
      const [red, green, blue] = colourAt(x - radius * 0.55, y);
      expect([red > 245, green < 10, blue < 10], width).to.eql([true, true, true]);
      expect(colourAt(x - radius - 4, y)[0], width).to.be.below(100);
    }
    const waiting = sleep(300);
    let requests = 0;
    replace(window, 'requestAnimationFrame', () => requests++);
    await waiting;
    expect(requests).to.equal(0);
  });
});

function setHidden(hidden) {
  replace(document, 'hidden', hidden);
  document.dispatchEvent(new Event('visibilitychange'));
}
