import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import '../../node_modules/axe-core/axe.min.js';
import { createGame } from '../../src/entries/generated/headless.ts';
import { games } from '../../tools/catalogue.js';
import { emulateMedia } from '../support/driver.js';
import { add, click, dialogOf, mount, part, press, replace, until } from '../support/elements.js';
import { solutionsOf } from '../games/sudoku/support.js';
import { playSome } from '../support/play.js';
import { dealNewIds, serverAnswers } from '../support/server-answers.js';

async function expectNoViolation(element, state) {
  await element.updateComplete;
  for (const animation of element.shadowRoot.getAnimations()) animation.finish();
  const { violations } = await window.axe.run(element, { resultTypes: ['violations'] });
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${state}: ${id} ${html.slice(0, 120)}`),
    ),
  ).to.eql([]);
}

/** Gives the bodies that are sent, by path. */
function answerAsServer(more = {}) {
  const answers = { ...serverAnswers(), ...more };
  const sent = {};
  replace(window, 'fetch', async (address, { body } = {}) => {
    const { pathname } = new URL(address);
    if (body) sent[pathname] = JSON.parse(body);
    return Response.json(answers[pathname]);
  });
  dealNewIds();
  return sent;
}

/** Presses Tab, from just before an element, until the focus is to be seen on its part. */
async function tabToPart(element, query) {
  const wanted = await until(() => element.shadowRoot.querySelector(query));
  const before = element.parentElement.insertBefore(document.createElement('input'), element);
  before.focus();
  for (let stops = 0; element.shadowRoot.activeElement !== wanted; stops++) {
    expect(stops, query).to.be.below(16);
    await press('Tab');
  }
  before.remove();
  expect(getComputedStyle(wanted).outlineStyle, query).to.not.equal('none');
}

for (const theme of ['light', 'dark']) {
  describe(`axe, ${theme}`, function () {
    this.timeout(90_000);

    for (const { tag } of games) {
      it(`finds nothing in <${tag}>`, async () => {
        const game = await mount(tag, `no-save seed="a" theme="${theme}" opponent="human"`);
        const states = {
          fresh() {},
          playing: async () => (playSome(game, 1), await game.hint?.()),
          confirming: () => part(game, 'new-game').click(),
          paused: () => (game.newGame(), playSome(game, 1), game.pause()),
          over: () => game.end(),
          watching: async () => (await game.watch(game.replay()), game.seek(1)),
        };
        for (const [state, enter] of Object.entries(states)) {
          await enter();
          await expectNoViolation(game, state);
        }
      });
    }

    it('finds nothing in a start screen, a timed daily or its statistics', async () => {
      const game = await mount(
        'game-2048',
        `id="daily" no-save theme="${theme}" seed="daily" start-screen time-limit="600" attempts="1" share`,
      );
      await expectNoViolation(game, 'start');
      game.start();
      playSome(game, 20);
      game.end();
      const stats = await mount('game-stats', `for="daily" archive theme="${theme}"`);
      await until(() => part(game, 'streak') && part(stats, 'chart'));
      await expectNoViolation(game, 'result');
      await expectNoViolation(stats, 'statistics');
    });

    it('finds nothing where pictures replace numbers', async () => {
      const game = await mount('game-2048', `no-save theme="${theme}" skin="fruit" faces="A, Tea"`);
      await until(() => part(game, 'strip')?.querySelector('svg'));
      await expectNoViolation(game, 'faces');
    });

    it('finds nothing in a win, a review, the menu or the score board', async () => {
      const won = await mount(
        'game-2048',
        `no-save theme="${theme}" debug target="4" board="2 2 ./. # ./. . ."`,
      );
      won.play('left');
      await expectNoViolation(won, 'won');
      await expectNoViolation(
        await mount('game-reversi', `no-save theme="${theme}" review moves="f5d6"`),
        'review',
      );

      const menu = await mount(
        'mode-menu',
        `id="${theme}" no-save sound="effects" theme="${theme}"`,
      );
      const board = await mount('score-board', `for="${theme}" theme="${theme}"`);
      await expectNoViolation(board, 'empty');
      await expectNoViolation(menu, 'home');
      part(menu, 'about').click();
      await until(() => part(menu, 'back'));
      await expectNoViolation(menu, 'about');
      await menu.select('2048');
      playSome(menu.currentGame, 20);
      menu.currentGame.undo();
      menu.currentGame.end();
      await until(() => part(board, 'entry'));
      await expectNoViolation(board, 'asking');
      menu.showMenu();
      await until(() => part(menu, 'card'));
      await expectNoViolation(menu, 'modes');
    });
  });
}

describe('by keyboard alone', function () {
  this.timeout(120_000);

  /** Presses arrows until the cursor is on a square. */
  async function placeDisc(game) {
    const target = game.legalMoves()[0];
    await game.updateComplete;
    const at = () => part(game, 'cursor')?.dataset.square ?? '';
    while (at() !== target) {
      const [across, down] = [
        target.charCodeAt(0) - at().charCodeAt(0),
        target.slice(1) - at().slice(1),
      ];
      await press(
        across > 0 ? 'ArrowRight' : across < 0 ? 'ArrowLeft' : down > 0 ? 'ArrowDown' : 'ArrowUp',
      );
    }
    await press('Enter');
  }

  /** The first key shows the cursor on the one empty cell, and Enter then counts its digit up. */
  const lastCell = solutionsOf(createGame('sudoku').state.givens)[0].with(40, 0).join('');
  const slide = () => press('ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp');
  const PLAYERS = {
    'game-2048': ['size="3"', slide],
    'race-2048': ['size="3"', slide],
    'ball-pool': ['pool-width="200" pool-height="300"', () => press('ArrowDown')],
    'triple-tiles': ['level="2" tray="3"', () => press('Enter')],
    'game-reversi': [
      `size="6" opponent="human" moves="${playSome(createGame('reversi', { size: 6 }), 24).join('')}"`,
      placeDisc,
    ],
    'game-sudoku': [`puzzle="${lastCell}"`, () => press('Enter')],
  };

  for (const { tag } of games) {
    it(`<${tag}> is reached, finished and left, with the focus always to be seen`, async () => {
      const [attributes, turn] = PLAYERS[tag];
      const request = requestAnimationFrame;
      replace(window, 'requestAnimationFrame', (callback) => request((time) => callback(time * 6)));
      const before = add('<input>').firstChild;
      const game = await mount(tag, `no-save seed="a" sound="none" ${attributes}`);
      const after = add('<input>').firstChild;
      const tabTo = async (isThere) => {
        for (let stops = 0; !isThere(); stops++) {
          expect(stops).to.be.below(14);
          await press('Tab');
          const { activeElement } = game.shadowRoot;
          if (activeElement) expect(getComputedStyle(activeElement).outlineStyle).to.equal('solid');
        }
      };
      before.focus();
      await tabTo(() => game.shadowRoot.activeElement === part(game, 'board'));
      while (game.heard('game-over').length === 0) await turn(game);
      await until(async () => (await dialogOf(game))?.contains(game.shadowRoot.activeElement));
      await tabTo(() => document.activeElement === after);
    });
  }

  it('Tab passes by what is dimmed behind How to play, and the board plays again afterwards', async () => {
    const game = await mount('game-2048', 'no-save sound="none"');
    const before = game.parentElement.insertBefore(document.createElement('input'), game);
    await game.showHelp();
    const dialog = await dialogOf(game);
    before.focus();
    await press('Tab');
    expect(dialog.contains(game.shadowRoot.activeElement)).to.equal(true);
    await press('Escape');
    await slide();
    expect(game.replay().moves).not.to.eql([]);
  });

  it('a server’s game is started, finished and ranked, and axe finds nothing on the way', async () => {
    answerAsServer();
    const before = add('<input>').firstChild;
    const game = await mount(
      'game-2048',
      'id="served" no-save sound="none" share server="/v1/boards/a"',
    );
    const board = await mount('score-board', 'for="served"');
    await until(() => part(game, 'start'));
    await expectNoViolation(game, 'start');
    before.focus();
    for (let stops = 0; game.shadowRoot.activeElement !== part(game, 'start'); stops++) {
      expect(stops).to.be.below(8);
      await press('Tab');
    }
    await press('Enter');
    await until(async () => !(await dialogOf(game)));
    await slide();
    expect(game.replay().moves).not.to.eql([]);
    game.end();
    await until(() => part(game, 'reward') && part(board, 'own'));
    expect((await dialogOf(game)).contains(game.shadowRoot.activeElement)).to.equal(true);
    await expectNoViolation(game, 'result');
    await expectNoViolation(board, 'scores');
  });

  it('an entry form is filled in, and a reward’s code is reached', async () => {
    const sent = answerAsServer();
    const game = await mount('game-2048', 'no-save sound="none" server="/v1/boards/campaign"');
    await tabToPart(game, '[type=email]');
    await expectNoViolation(game, 'form');
    await sendKeys({ type: 'w@a.test' });
    await press('Tab', 'Space');
    await tabToPart(game, '[part~=start]');
    await press('Enter');
    await until(async () => !(await dialogOf(game)));
    expect(sent['/v1/boards/campaign/runs'].entry).to.eql({ email: 'w@a.test', terms: true });
    await slide();
    game.end();
    await until(() => part(game, 'rank'));
    await tabToPart(game, '[part~=copy]');
    await expectNoViolation(game, 'rewards');
  });

  it('a league’s members are listed', async () => {
    answerAsServer();
    const game = await mount('game-2048', 'id="member" no-save sound="none" server="/v1/boards/a"');
    const board = await mount('score-board', 'for="member" leagues');
    game.start();
    await until(async () => !(await dialogOf(game)));
    await board.refresh();
    for (const query of ['[part~=league] + [part~=league]', '[part~=members]']) {
      await tabToPart(board, query);
      await press('Enter');
    }
    await until(() => part(board, 'member'));
    await expectNoViolation(board, 'members');
  });

  it('a match is opened and moved in', async () => {
    const sent = answerAsServer({ '/v1/runs/playing/moves': { version: 1 } });
    const game = await mount('game-reversi', 'no-save sound="none" server="/v1/boards/playing"');
    await tabToPart(game, '[part~=match]');
    await expectNoViolation(game, 'lobby');
    await press('Enter');
    await until(() => part(game, 'own-turn'));
    await expectNoViolation(game, 'match');
    await tabToPart(game, '[part~=board]');
    const [square] = game.legalMoves();
    await placeDisc(game);
    expect((await until(() => sent['/v1/runs/playing/moves'])).moves).to.eql([square]);
  });

  it('a challenge is sent, taken on and lost', async () => {
    let text;
    replace(navigator, 'share', async (shared) => void ({ text } = shared));
    const sender = await mount('game-2048', 'no-save sound="none" size="3" challenge');
    while (sender.play(sender.legalMoves()[0]));
    await tabToPart(sender, '[part~=challenge]');
    await press('Enter');
    const link = new URL((await until(() => text)).split('\n').at(-1));
    sender.remove();
    const { href } = location;
    const own = new URL(href);
    own.searchParams.set('arcade-challenge', link.searchParams.get('arcade-challenge'));
    history.replaceState(null, '', own);
    try {
      const game = await mount('game-2048', 'no-save sound="none" size="3" challenge');
      await tabToPart(game, '[part~=accept]');
      await expectNoViolation(game, 'question');
      await press('Enter');
      await until(async () => !(await dialogOf(game)));
      await slide();
      await until(() => game.replay().moves.length > 0 && part(game, 'ghost'));
      game.end();
      await until(async () => (await dialogOf(game))?.textContent.includes('Your friend wins'));
      await expectNoViolation(game, 'result');
    } finally {
      history.replaceState(null, '', href);
    }
  });
});

describe('a result with a rank, rewards and a name', () => {
  for (const [width, height] of [
    [320, 444],
    [400, 720],
    [720, 720],
  ]) {
    it(`leaves the whole board in view in ${width} by ${height} px, and gives it its size back to be looked at`, async () => {
      answerAsServer();
      const size = `width:${width}px;max-width:none;height:${height}px`;
      const game = await mount(
        'game-2048',
        `no-save share server="/v1/boards/tiers" style="${size}"`,
      );
      game.start();
      await until(async () => !(await dialogOf(game)));
      const boxOf = (node) => node.getBoundingClientRect();
      const board = () => boxOf(part(game, 'board'));
      const whole = board().width;
      playSome(game, 6);
      game.end();
      const dialog = await until(() => part(game, 'rank') && part(game, 'name') && dialogOf(game));
      const isClearOf = (box) =>
        board().bottom <= box.top + 1 || board().right <= box.left + 1 || board().top >= box.bottom;
      const contents = '#title, #text, .standing, .reward, .ask, .choices';
      await until(() => [...dialog.querySelectorAll(contents)].map(boxOf).every(isClearOf));
      await until(() => game.shadowRoot.getAnimations().length === 0);
      expect(board().width).to.be.within(90, whole - 1);
      expect(board().top).to.be.at.least(boxOf(game).top);
      expect(dialog.scrollHeight).to.be.at.most(dialog.clientHeight + 1);
      await click(part(game, 'peek'));
      await until(() => board().width === whole);
    });
  }
});

describe('the player’s settings', () => {
  afterEach(() => emulateMedia({ reducedMotion: 'no-preference' }));

  for (const { tag } of games) {
    it(`reduced motion stills <${tag}>`, async () => {
      await emulateMedia({ reducedMotion: 'reduce' });
      const game = await mount(tag, 'no-save seed="a" opponent="human"');
      await game.hint?.();
      await game.updateComplete;
      expect(game.shadowRoot.getAnimations()).to.eql([]);
      playSome(game, 1);
      game.end();
      await dialogOf(game);
      expect(game.shadowRoot.getAnimations()).to.eql([]);
    });
  }
});
