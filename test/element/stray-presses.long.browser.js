import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import { createGame } from '../../src/entries/generated/headless.ts';
import { holdClock } from '../support/clock.js';
import {
  centreOf,
  devtools,
  dialogOf,
  mount,
  nextFrame,
  part,
  plugInGamepad,
  replace,
  textOf,
  touch,
  until,
} from '../support/elements.js';
import { playSome, playToEnd } from '../support/play.js';

// The usual helpers wait until a press would be taken. These do not.
const clickAt = (position) => sendMouse({ type: 'click', position });
const tapAt = (position) => touch('touchStart', position).then(() => touch('touchEnd'));
const enter = () => sendKeys({ press: 'Enter' });
async function pressA(pad) {
  for (const pressed of [true, false]) await pad.set(() => (pad.buttons[0].pressed = pressed));
}

const QUICK_MS = 150;
const CONSIDERED_MS = 1000;

const movesOf = (game) => game.replay().moves.length;
const choiceOf = (game, name) => game.shadowRoot.querySelector(`.dialog [part~=${name}]`);
const tileOf = (game, id) => game.shadowRoot.querySelector(`[data-id="${id}"]`);
const tiles = (attributes = '') =>
  mount('triple-tiles', `no-save sound="none" seed="a" level="3" ${attributes}`);

/** A game between two people, with one square left to play. */
async function beforeLastMove(attributes = '') {
  const moves = playToEnd(createGame('reversi', { size: 6, opponent: 'human' }));
  const game = await mount('game-reversi', `no-save size="6" opponent="human" ${attributes}`);
  for (const move of moves.slice(0, -1)) game.play(move);
  await game.updateComplete;
  return game;
}

let pass;
beforeEach(() => void (pass = holdClock()));

describe('“Start over?”', () => {
  async function begun() {
    const game = await mount('game-2048', 'no-save sound="none"');
    playSome(game, 3);
    await game.updateComplete;
    return game;
  }

  for (const [name, pressAt] of Object.entries({ click: clickAt, tap: tapAt })) {
    it(`is answered by a considered ${name}, and not by a double one`, async () => {
      const game = await begun();
      await pressAt(centreOf(part(game, 'new-game')));
      const answer = centreOf(await until(() => choiceOf(game, 'new-game')));
      pass(QUICK_MS);
      await pressAt(answer);
      await nextFrame();
      expect(movesOf(game)).to.equal(3);
      pass(CONSIDERED_MS);
      await pressAt(answer);
      await until(() => movesOf(game) === 0);
    });
  }

  it('keeps the focus when a second click lands beside its buttons', async () => {
    const game = await begun();
    await clickAt(centreOf(part(game, 'new-game')));
    await clickAt(centreOf((await dialogOf(game)).firstElementChild));
    await sendKeys({ press: 'Escape' });
    expect(await dialogOf(game)).to.equal(null);
  });

  for (const key of ['Enter', ' ']) {
    it(`is not answered by a second “${key}”, but at once after Tab`, async () => {
      const game = await begun();
      part(game, 'new-game').focus();
      for (let count = 0; count < 2; count++) await sendKeys({ press: key });
      expect(movesOf(game)).to.equal(3);
      await sendKeys({ press: 'Tab' });
      await sendKeys({ press: key });
      expect([await dialogOf(game), movesOf(game)]).to.eql([null, 3]);
    });
  }
});

describe('a result', () => {
  it('is not dismissed by a second Enter on the last move', async () => {
    const game = await beforeLastMove();
    game.focus();
    await sendKeys({ press: ' ' });
    await enter();
    pass(500);
    await enter();
    expect(game.status).to.equal('over');
    pass(CONSIDERED_MS);
    await enter();
    expect(game.status).to.equal('playing');
  });

  for (const keys of ['focus', 'page']) {
    it(`is not dismissed by an Enter that is held, with keys="${keys}"`, async () => {
      const game = await beforeLastMove(`keys="${keys}"`);
      if (keys === 'focus') game.focus();
      await sendKeys({ press: ' ' });
      const key = { key: 'Enter', code: 'Enter', text: '\r', windowsVirtualKeyCode: 13 };
      for (const autoRepeat of [false, true, true]) {
        await devtools('Input.dispatchKeyEvent', { ...key, type: 'keyDown', autoRepeat });
        pass(CONSIDERED_MS);
      }
      await devtools('Input.dispatchKeyEvent', { ...key, type: 'keyUp' });
      expect(game.status).to.equal('over');
    });
  }

  it('takes the first click that comes with no press, as from voice control', async () => {
    const game = await beforeLastMove();
    game.focus();
    await sendKeys({ press: ' ' });
    await enter();
    choiceOf(game, 'new-game').accessKey = 'k';
    pass(CONSIDERED_MS);
    const altK = { key: 'k', text: 'k', unmodifiedText: 'k', modifiers: 1 };
    await devtools('Input.dispatchKeyEvent', { ...altK, type: 'char' });
    expect(game.status).to.equal('playing');
  });

  it('keeps a full tray from the tap that follows, so that it can be rescued', async () => {
    const game = await tiles('tray="3"');
    const unlike = () =>
      game.state.tiles.find(
        ({ free, kind }) => free && game.state.tray.every((held) => held.kind !== kind),
      ).id;
    for (let count = 0; count < 2; count++) game.play({ pick: unlike() });
    await game.updateComplete;
    await clickAt(centreOf(tileOf(game, unlike())));
    pass(300);
    await clickAt(centreOf(choiceOf(game, 'new-game')));
    expect(game.outcome).to.equal('lost');
    pass(CONSIDERED_MS);
    await clickAt(centreOf(choiceOf(game, 'push-out')));
    expect([game.status, game.state.shelf.length]).to.eql(['playing', 3]);
  });

  for (const device of ['mouse', 'keys', 'gamepad']) {
    it(`stays while a player goes on dropping by ${device}, and goes once they have stopped`, async () => {
      const game = await mount('ball-pool', 'no-save sound="none"');
      const pad = device === 'gamepad' && plugInGamepad();
      game.focus();
      game.end();
      await game.updateComplete;
      const place = centreOf(choiceOf(game, 'new-game'));
      const drop = { mouse: () => clickAt(place), keys: enter, gamepad: () => pressA(pad) }[device];
      for (let count = 0; count < 5; count++) {
        pass(500);
        await drop();
      }
      expect(game.status).to.equal('over');
      pass(CONSIDERED_MS);
      await drop();
      expect([game.status, movesOf(game)]).to.eql(['playing', 0]);
      pass(QUICK_MS);
      await drop();
      expect(movesOf(game)).to.equal(0);
    });
  }

  it('is not dismissed by a second Enter in the name field', async () => {
    const game = await mount('game-2048', 'id="named" no-save sound="none"');
    await mount('score-board', 'for="named"');
    playSome(game, 12);
    game.end();
    const field = await until(() =>
      game.querySelector('[slot=ranking]')?.shadowRoot.querySelector('input'),
    );
    pass(CONSIDERED_MS);
    field.focus();
    await enter();
    await enter();
    expect([field.isConnected, game.status]).to.eql([false, 'over']);
  });

  it('takes no second click where copying has moved its buttons', async () => {
    replace(navigator, 'clipboard', undefined);
    replace(document, 'execCommand', () => false);
    const game = await beforeLastMove();
    playToEnd(game);
    await game.updateComplete;
    pass(CONSIDERED_MS);
    await clickAt(centreOf(choiceOf(game, 'copy')));
    await until(() => game.shadowRoot.querySelector('input'));
    await clickAt(centreOf(choiceOf(game, 'new-game')));
    expect(game.status).to.equal('over');
  });
});

describe('a tile', () => {
  /** A pile of three on the left, and three that lie apart. */
  const PILE = 'layout="[[0,0,0],[0,0,1],[0,0,2],[2,0,0],[4,0,0],[6,0,0]]"';
  const topOf = (game) => tileOf(game, game.state.tiles.at(-1).id);

  for (const [name, pressAt] of Object.entries({ click: clickAt, tap: tapAt })) {
    it(`is not picked by the second ${name} on the one above it, even if that wanders`, async () => {
      const game = await tiles(PILE);
      const [x, y] = centreOf(topOf(game));
      await pressAt([x - 10, y]);
      await until(() => movesOf(game) === 1);
      for (const across of [-10, 10]) {
        pass(QUICK_MS);
        await pressAt([x + across, y]);
        await nextFrame();
      }
      expect(movesOf(game)).to.equal(1);
      pass(350);
      await pressAt([x, y]);
      await until(() => movesOf(game) === 2);
    });
  }

  it('that was free already is picked however quickly', async () => {
    const game = await tiles(PILE);
    const free = game.state.tiles.filter((tile) => tile.free);
    for (const { id } of free) await clickAt(centreOf(tileOf(game, id)));
    expect(movesOf(game)).to.equal(free.length);
  });

  it('is not picked by a second Enter, unless the player has moved to it', async () => {
    const game = await tiles(PILE);
    game.focus();
    for (let count = 0; count < 3; count++) await enter();
    expect(movesOf(game)).to.equal(1);
    await sendKeys({ press: 'ArrowLeft' });
    await enter();
    expect(movesOf(game)).to.equal(2);
  });

  it('is not picked by a second Enter on a button that has just been used up', async () => {
    const game = await tiles();
    part(game, 'shuffle').focus();
    await enter();
    await enter();
    expect(game.replay().moves).to.eql(['shuffle']);
  });
});

describe('a menu', () => {
  /** Gives a menu at its home panel, whose only game is under way. */
  async function withGame(tag, attributes = '') {
    const menu = await mount(
      'mode-menu',
      'no-save sound="none"',
      `<${tag} ${attributes}></${tag}>`,
    );
    const game = menu.firstElementChild;
    await game.ready;
    playSome(game, 1);
    return { menu, game };
  }

  async function openCards(menu) {
    await clickAt(centreOf(part(menu, 'play')));
    await until(() => part(menu, 'continue'));
  }

  /** The menu fetches its gamepad code when a pad appears. */
  async function wakeGamepad(menu, pad) {
    while (!menu.shadowRoot.querySelector('[data-steered]'))
      for (const pressed of [true, false]) await pad.set(() => (pad.buttons[13].pressed = pressed));
    part(menu, 'continue').focus();
  }

  const asks = (menu) => textOf(part(menu, 'card')).includes('Start over?');

  it('erases a game only after a question, which no double click opens or answers', async () => {
    const { menu, game } = await withGame('game-2048');
    await openCards(menu);
    const newGame = () => clickAt(centreOf(part(menu, 'new-game')));
    await newGame();
    expect(asks(menu)).to.equal(false);
    pass(CONSIDERED_MS);
    await newGame();
    await newGame();
    expect([asks(menu), movesOf(game)]).to.eql([true, 1]);
    pass(CONSIDERED_MS);
    await newGame();
    await until(() => movesOf(game) === 0);
  });

  for (const device of ['mouse', 'keys', 'gamepad']) {
    it(`keeps a second press on Continue by ${device} off the board`, async () => {
      const { menu, game } = await withGame('ball-pool');
      const pad = device === 'gamepad' && plugInGamepad();
      const drops = [];
      await openCards(menu);
      if (pad) await wakeGamepad(menu, pad);
      const place = centreOf(part(menu, 'continue'));
      const push = { mouse: () => clickAt(place), keys: enter, gamepad: () => pressA(pad) }[device];
      game.addEventListener('game-move', ({ detail }) => drops.push(detail.move));
      pass(CONSIDERED_MS);
      await push();
      await until(() => !part(menu, 'card') && game.legalMoves().length > 1);
      await push();
      expect(drops).to.eql([]);
    });
  }

  it('lets a player start at once elsewhere on the board', async () => {
    const { menu, game } = await withGame('game-reversi', 'opponent="human"');
    await openCards(menu);
    pass(CONSIDERED_MS);
    await clickAt(centreOf(part(menu, 'continue')));
    await until(() => !part(menu, 'card'));
    await clickAt(centreOf(game.shadowRoot.querySelector(`[data-square=${game.legalMoves()[0]}]`)));
    expect(movesOf(game)).to.equal(2);
  });
});
