import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { createGame } from '../../src/entries/generated/headless.ts';
import { games } from '../../tools/catalogue.js';
import {
  announced,
  choose,
  click,
  devtools,
  dialogOf,
  listen,
  mount,
  part,
  plugInGamepad,
  press,
  replace,
  textOf,
  until,
} from '../support/elements.js';
import { playSome, playToEnd } from '../support/play.js';

const QUIET = 'no-save sound="none"';
const ARROWS = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];
const movesOf = (game) => game.replay().moves.length;
const focusOf = (game) => game.shadowRoot.activeElement;

async function reversi(count) {
  const game = await mount('game-reversi', `${QUIET} size="6" opponent="human"`);
  playSome(game, count);
  await game.updateComplete;
  return game;
}

describe('the focus', () => {
  it('goes from Undo to the board with the first arrow, so that Enter plays', async () => {
    const game = await reversi(3);
    part(game, 'undo').focus();
    await press('Enter', 'ArrowLeft', 'ArrowRight', 'Enter');
    expect([movesOf(game), game.canRedo]).to.eql([3, false]);
  });

  it('goes to the board when Shuffle is used up', async () => {
    const game = await mount('triple-tiles', QUIET);
    part(game, 'shuffle').focus();
    await press('Enter');
    expect(focusOf(game)).to.equal(part(game, 'board'));
  });
});

describe('P', () => {
  for (const { tag } of games) {
    it(`pauses and resumes <${tag}>`, async () => {
      const game = await mount(tag, QUIET);
      game.focus();
      await press('p');
      expect(game.paused).to.equal(true);
      await press('p');
      expect([game.paused, focusOf(game)]).to.eql([false, part(game, 'board')]);
    });
  }

  it('does both from the page at large, with keys="page"', async () => {
    const game = await mount('game-2048', `${QUIET} keys="page"`);
    await press('p', 'p');
    expect([game.heard('game-pause').length, game.paused]).to.eql([1, false]);
  });

  it('is found by its letter on another layout', async () => {
    const game = await mount('game-2048', QUIET);
    game.focus();
    for (const type of ['keyDown', 'keyUp'])
      await devtools('Input.dispatchKeyEvent', { type, key: 'p', code: 'KeyR' });
    expect(game.paused).to.equal(true);
  });
});

describe('Reversi’s dialogs', () => {
  it('come back from the review by Escape', async () => {
    const game = await reversi(99);
    await choose(game, 'Review');
    await until(() => part(game, 'scrubber'));
    await press('Escape');
    expect(focusOf(game)).to.equal((await dialogOf(game)).querySelector('button'));
  });

  it('copy without the clipboard’s permission, and leave no tick on the next', async () => {
    replace(navigator, 'clipboard', { writeText: () => Promise.reject(Error('Denied')) });
    const game = await reversi(2);
    game.pause();
    await choose(game, 'Copy moves');
    await until(() => textOf(part(game, 'copy')).includes('✓'));
    await click(part(game, 'new-game'));
    expect(textOf(await dialogOf(game))).to.match(/Cancel$/);

    const field = game.parentElement.appendChild(document.createElement('input'));
    field.focus();
    for (const step of [{ down: 'Control' }, { press: 'v' }, { up: 'Control' }])
      await sendKeys(step);
    expect(await until(() => field.value)).to.equal(game.transcript);
  });

  it('show the moves selected where nothing can copy', async () => {
    replace(navigator, 'clipboard', undefined);
    replace(document, 'execCommand', () => false);
    const game = await reversi(2);
    game.pause();
    await choose(game, 'Copy moves');
    const { value, selectionStart, selectionEnd } = await until(
      () => focusOf(game).localName === 'input' && focusOf(game),
    );
    expect(value.slice(selectionStart, selectionEnd)).to.equal(game.transcript);
  });
});

describe('a game with keys="page"', () => {
  const HIDINGS = {
    clipped: ({ style }) => (style.translate = '100%'),
    invisible: ({ style }) => (style.visibility = 'hidden'),
    'faded out': ({ style }) => (style.opacity = '0'),
    inert: (slide) => (slide.inert = true),
  };
  for (const [name, hide] of Object.entries(HIDINGS)) {
    it(`leaves the page its keys from a slide that is ${name}`, async () => {
      const game = await mount('game-2048', `${QUIET} keys="page"`);
      const heard = [];
      listen(document, 'keydown', ({ key }) => heard.push(key));
      game.parentElement.style.overflow = 'clip';
      hide(game);
      await press(...ARROWS);
      expect([heard, movesOf(game)]).to.eql([ARROWS, 0]);
    });
  }
});

describe('the pool', () => {
  it('lets go of a held arrow when the window loses the focus', async () => {
    const game = await mount('ball-pool', `${QUIET} keys="page"`);
    await sendKeys({ down: 'ArrowRight' });
    try {
      dispatchEvent(new Event('blur'));
      // It says where it has come to rest.
      expect(announced(game)).to.match(/^Aim /);
    } finally {
      await sendKeys({ up: 'ArrowRight' });
    }
  });
});

describe('a gamepad', () => {
  it('that is not standard spends no undo, and plays by its stick', async () => {
    const game = await mount('game-2048', `${QUIET} board="2 . . . / . . . . / . . . . / . . . ."`);
    const pad = Object.assign(plugInGamepad(), { mapping: '' });
    await pad.set(() => (pad.axes[0] = 1));
    await pad.tap(2);
    await pad.tap(9);
    expect([movesOf(game), game.undosLeft, game.paused]).to.eql([1, 1, false]);
  });

  it('rings the button that it has reached, even after a click', async () => {
    const game = await reversi(2);
    const pad = plugInGamepad();
    await click(part(game, 'pause'));
    await pad.tap(15);
    expect(focusOf(game)).to.equal(part(game, 'copy'));
    expect(focusOf(game).matches('[data-steered]')).to.equal(true);
    expect(getComputedStyle(focusOf(game)).outlineStyle).to.equal('solid');
  });
});

describe('autoplay', () => {
  it('is taken over by a move from `inputs`', async () => {
    const game = await mount('game-2048', `${QUIET} autoplay speed="1"`);
    const send = await new Promise((connect) => (game.inputs = [{ connect }]));
    expect(send(game.legalMoves()[0])).to.equal(true);
    await game.updateComplete;
    expect(game.autoplay).to.equal(false);
  });
});

describe('a watch() that is still loading', () => {
  function replayOf(count) {
    const game = createGame('2048', { seed: 'a' });
    if (count) playSome(game, count);
    else playToEnd(game);
    return game.replay();
  }

  for (const method of ['stopWatching', 'newGame']) {
    it(`is called off by ${method}()`, async () => {
      const game = await mount('game-2048', QUIET);
      const watching = game.watch(replayOf(5));
      game[method]();
      await watching;
      await game.updateComplete;
      expect(part(game, 'scrubber')).to.equal(null);
    });
  }

  it('gives way to a later one', async () => {
    const game = await mount('game-2048', QUIET);
    await Promise.all([game.watch(replayOf()), game.watch(replayOf(2))]);
    await game.updateComplete;
    expect(part(game, 'scrubber').max).to.equal('2');
  });
});
