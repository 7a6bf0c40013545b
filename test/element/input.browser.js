import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  add,
  centreOf,
  click,
  devtools,
  dialogOf,
  drag,
  emulateMedia,
  listen,
  mount,
  needPanning,
  part,
  penDrag,
  plugInGamepad,
  press,
  sleep,
  textOf,
  touch,
  touchDrag,
  until,
} from '../support/elements.js';

const roomy = (attributes = '', content = '') =>
  mount('game-2048', `no-save size="8" seed="a" ${attributes}`, content);
const moves = (game) => game.heard('game-move').map(({ move }) => move);
const tallPage = () => add('<div style="height:3000px"></div>');

describe('keyboard', () => {
  it('takes arrows and WASD once the game has the focus', async () => {
    const game = await roomy();
    await press('ArrowLeft');
    expect(moves(game)).to.eql([]);
    await click(part(game, 'board'));
    await press('ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown', 'a', 'w', 'd', 's');
    expect(moves(game).join(' ')).to.equal('left up right down left up right down');
    expect(game.heard('game-move')[0].by).to.equal('player');
  });

  it('goes by a key’s position, not its letter', async () => {
    const game = await roomy();
    game.focus();
    for (const [key, code] of [
      ['q', 'KeyA'],
      ['a', 'KeyQ'],
    ]) {
      for (const type of ['keyDown', 'keyUp'])
        await devtools('Input.dispatchKeyEvent', { type, key, code });
    }
    expect(moves(game)).to.eql(['left']);
  });

  it('makes one move a press, and leaves modifiers alone', async () => {
    const game = await roomy();
    game.focus();
    for (let repeat = 0; repeat < 4; repeat++) await sendKeys({ down: 'ArrowLeft' });
    await sendKeys({ up: 'ArrowLeft' });
    for (const modifier of ['Control', 'Shift', 'Alt', 'Meta']) {
      await sendKeys({ down: modifier });
      await press('ArrowUp');
      await sendKeys({ up: modifier });
    }
    expect(moves(game)).to.eql(['left']);
  });

  it('keeps its keys from the page, and no others', async () => {
    const game = await roomy();
    tallPage();
    const heard = [];
    for (const type of ['keydown', 'keyup']) listen(document, type, ({ key }) => heard.push(key));
    game.focus({ preventScroll: true });
    await press('ArrowDown', 'ArrowDown', 's', 'k');
    await sleep(150);
    expect([scrollY, heard]).to.eql([0, ['k', 'k']]);
  });

  it('with keys="page", takes keys for the game last used, never from a control', async () => {
    const fields = add(
      '<input><textarea></textarea><select><option>a</select><p contenteditable>x</p><button>b</button>',
    );
    const [first, second] = [
      await roomy('keys="page"'),
      await roomy('keys="page"', '<input slot="actions">'),
    ];
    await press('ArrowLeft');
    second.scrollIntoView();
    second.focus();
    second.blur();
    second.shadowRoot.activeElement?.blur();
    await press('ArrowUp');
    for (const field of [...fields.children, second.firstChild]) {
      field.focus();
      await press('d');
    }
    expect([moves(first), moves(second)]).to.eql([['left'], ['up']]);
    expect([fields.firstChild.value, second.firstChild.value]).to.eql(['d', 'd']);
  });

  it('with keys="page", leaves the page its keys while it is out of sight', async () => {
    add('<div style="height:3000px"></div>');
    const game = await roomy('keys="page"');
    scrollTo(0, 0);
    await press('ArrowLeft');
    game.scrollIntoView();
    await press('ArrowUp');
    expect(moves(game)).to.eql(['up']);
  });

  it('moves the focus into a dialog and back, and takes none from the page', async () => {
    const game = await roomy();
    game.focus();
    game.pause();
    await game.updateComplete;
    expect(textOf(game.shadowRoot.activeElement)).to.equal('Resume');
    await press('ArrowLeft', 'Escape', 'ArrowUp');
    expect(moves(game)).to.eql(['up']);
    const field = add('<input>').firstChild;
    field.focus();
    game.end();
    await game.updateComplete;
    expect(document.activeElement).to.equal(field);
  });

  it('plays on by keys after a button has been clicked and disabled', async () => {
    const game = await roomy();
    game.play('left');
    await game.updateComplete;
    await click(part(game, 'undo'));
    await press('ArrowUp');
    expect(game.replay().moves).to.eql(['up']);
  });
});

describe('swipes', () => {
  for (const [name, dragBy] of Object.entries({ mouse: drag, finger: touchDrag, pen: penDrag })) {
    it(`come from a ${name}, one move each`, async () => {
      const game = await roomy();
      const centre = centreOf(part(game, 'board'));
      await dragBy(centre, [-120, 20]);
      await dragBy(centre, [4, 4]);
      await dragBy(centre, [10, -120]);
      await dragBy(centre, [60, 0]);
      expect(moves(game)).to.eql(['left', 'up', 'right']);
    });
  }

  it('do not swallow the tap that follows', async () => {
    await needPanning();
    const game = await roomy();
    await touchDrag(centreOf(part(game, 'board')), [-150, 0]);
    await touch('touchStart', centreOf(part(game, 'undo')));
    await touch('touchEnd');
    await until(() => game.canRedo, 2000);
  });

  it('pan the page everywhere but on a board in play', async () => {
    await needPanning();
    const game = await roomy();
    tallPage();
    const pans = async (from) => {
      await touchDrag(from, [0, -60]);
      await sleep(600);
      const panned = scrollY > 0;
      scrollTo(0, 0);
      await sleep(100);
      return panned;
    };
    const corner = centreOf(part(game, 'board')).map((value) => value - 140);
    expect(await pans(corner)).to.equal(false);
    expect(await pans(centreOf(part(game, 'caption')))).to.equal(true);
    game.pause();
    await game.updateComplete;
    expect(await pans(corner)).to.equal(true);
  });
});

describe('gamepad', () => {
  it('plays by pad and stick, pauses, and answers dialogs', async () => {
    const game = await roomy();
    const pad = plugInGamepad();
    await pad.tap(14);
    for (const y of [-0.9, -0.5, -0.9, 0]) await pad.set(() => (pad.axes[1] = y));
    expect(moves(game)).to.eql(['left', 'up']);
    await pad.tap(9);
    expect(textOf(await dialogOf(game))).to.contain('Paused');
    await pad.tap(0);
    await pad.tap(2);
    expect([game.paused, game.replay().moves]).to.eql([false, ['left']]);
  });
});

describe('a host’s own source', () => {
  it('is connected while it is listed and the element is on the page', async () => {
    const game = await roomy();
    const log = [];
    let send;
    const source = { connect: (given) => ((send = given), log.push('on'), () => log.push('off')) };
    game.inputs = [source];
    await game.updateComplete;
    game.inputs = [source];
    await game.updateComplete;
    expect([send('left'), send('jump')]).to.eql([true, false]);
    expect(game.heard('game-move')[0].by).to.equal('player');
    const { parentElement } = game;
    game.remove();
    expect(send('up')).to.equal(false);
    parentElement.append(game);
    await until(() => log.length === 3);
    game.inputs = [];
    await game.updateComplete;
    expect(log).to.eql(['on', 'off', 'on', 'off']);
  });
});

describe('reduced motion', () => {
  after(() => emulateMedia({ reducedMotion: 'no-preference' }));

  it('turns every animation off', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const game = await mount('game-2048', 'no-save target="4" board="2 2 ./. . ./. . ."');
    game.play('left');
    expect(await dialogOf(game)).to.not.equal(null);
    expect(game.shadowRoot.getAnimations()).to.eql([]);
  });
});
