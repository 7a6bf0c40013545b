// An element in the odd places and styles of other people's pages.
import { setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { listSaves } from '../../src/entries/saves.ts';
import { games } from '../../tools/catalogue.js';
import {
  add,
  centreOf,
  click,
  create,
  dialogOf,
  drag,
  listen,
  mount,
  part,
  parts,
  press,
  until,
} from '../support/elements.js';
import { playSome } from '../support/play.js';

/** Where everything is, measured from the element's own corner, and how its text is set. */
function lookOf(game) {
  const origin = game.getBoundingClientRect();
  return [...game.shadowRoot.querySelectorAll('[part]')].map((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    const { fontSize, color, textTransform, letterSpacing, whiteSpace, textIndent, direction } =
      getComputedStyle(node);
    return [
      node.part.value,
      ...[x - origin.x, y - origin.y, width, height].map(Math.round),
      fontSize,
      color,
      textTransform,
      letterSpacing,
      whiteSpace,
      textIndent,
      direction,
    ].join();
  });
}

const settled = async (game) => (
  await game.updateComplete,
  until(() => game.shadowRoot.getAnimations().length === 0)
);

for (const { tag } of games) {
  describe(`<${tag}> as a guest`, () => {
    it('keeps its run when it is moved, or removed and put back', async () => {
      const game = await mount(tag);
      playSome(game, 1);
      game.pause();
      const { state } = game;
      add('').append(game);
      game.remove();
      await new Promise((resolve) => setTimeout(resolve, 50));
      add('').append(game);
      await game.ready;
      expect([game.state, game.heard('game-start').length, game.heard('game-error')]).to.eql([
        state,
        1,
        [],
      ]);
      expect((await listSaves()).map(({ key }) => key)).to.eql(['default']);
    });

    it('looks the same in another document', async () => {
      const game = await mount(
        tag,
        'no-save paused style="width:300px;height:420px;font-family:serif"',
      );
      await settled(game);
      const look = lookOf(game);
      const frame = add('<iframe width="400" height="500"></iframe>').firstChild;
      await new Promise((resolve) =>
        Object.assign(frame, { onload: resolve, srcdoc: '<!doctype html><body></body>' }),
      );
      frame.contentDocument.body.append(game);
      await settled(game);
      expect(lookOf(game)).to.eql(look);
      game.focus();
      await press('Escape');
      expect(game.paused).to.equal(false);
    });

    it('looks the same after being made hidden, and under the page’s resets and text styles', async () => {
      const attributes = 'no-save seed="a" paused style="width:300px"';
      const plain = await mount(tag, attributes);
      await settled(plain);
      const look = lookOf(plain);
      const hostile =
        'direction:rtl;text-align:right;white-space:pre;line-height:3;letter-spacing:3px;text-transform:uppercase;text-indent:2em;color:red;font-size:40px;font-style:italic;word-spacing:1em';
      add(
        '<style>html { font-size: 62.5% } * { margin: 0; padding: 0; box-sizing: border-box } div, button, svg { border: 0; color: lime }</style>',
      );
      const game = create(tag, `${attributes} hidden dir="rtl"`);
      game.parentElement.style.cssText += hostile;
      await game.ready;
      game.hidden = false;
      await settled(game);
      expect(lookOf(game)).to.eql(look);
    });

    it('stays in its place under a reset that unsets everything', async () => {
      add('<style>body :where(:not(style)) { all: unset; display: revert }</style>');
      const link = add('<p><a href="#">The page’s own link</a></p>').querySelector('a');
      const game = await mount(tag, 'no-save');
      const [box, card] = [game.parentElement, part(game, 'card')].map((node) =>
        node.getBoundingClientRect(),
      );
      expect(document.elementFromPoint(...centreOf(link))).to.equal(link);
      expect(card.width).to.be.within(240, box.width + 1);
      expect([card.top >= box.top - 1, card.bottom <= box.bottom + 1]).to.eql([true, true]);
    });

    it('stays in its place with `display: contents`', async () => {
      const game = await mount(tag, 'no-save style="display:contents"');
      const [box, card] = [game.parentElement, part(game, 'card')].map((node) =>
        node.getBoundingClientRect(),
      );
      expect(card.width).to.be.within(240, box.width + 1);
      expect([card.left >= box.left - 1, card.right <= box.right + 1]).to.eql([true, true]);
    });

    it('submits no form and closes no dialog', async () => {
      const dialog = add(
        `<dialog><form method="dialog"><${tag} no-save style="width:320px;height:450px"></${tag}></form></dialog>`,
      ).firstChild;
      const game = dialog.querySelector(tag);
      dialog.showModal();
      await game.ready;
      for (const name of ['pause', 'pause', 'new-game', 'mute', 'pause'])
        await click(part(game, name));
      await dialogOf(game);
      await press('Escape', 'Enter');
      expect([dialog.open, game.paused]).to.eql([true, false]);
      dialog.close();
    });
  });
}

describe('under a scaled ancestor on a right-to-left page', () => {
  async function scaled(tag, attributes = '') {
    const game = await mount(tag, `no-save seed="a" ${attributes}`);
    game.parentElement.dir = 'rtl';
    game.parentElement.style.scale = 0.6;
    await settled(game);
    return game;
  }

  it('left stays left in 2048', async () => {
    const game = await scaled('game-2048', 'board=". . 8/. . ./. . ."');
    const [middle] = centreOf(part(game, 'board'));
    await drag(centreOf(part(game, 'board')), [-60, 0]);
    await settled(game);
    expect(centreOf(part(game, 'tile-8'))[0]).to.be.below(middle);
  });

  it('a ball drops where the pointer is', async () => {
    const game = await scaled('ball-pool');
    const { left, width } = part(game, 'board').getBoundingClientRect();
    await drag([Math.round(left + width / 4), centreOf(part(game, 'board'))[1]], [0, 0]);
    expect(game.state.balls[0].x).to.be.closeTo(100, 4);
  });

  it('a1 is at the top left, and a click finds its square', async () => {
    const game = await scaled('game-reversi', 'opponent="human"');
    const [first, second] = parts(game, 'square').map(centreOf);
    await click(part(game, 'legal'));
    expect([first[0] < second[0], game.transcript]).to.eql([true, 'd3']);
  });
});

describe('many games on one page', () => {
  it('give keys to one, keep their saves apart, and leave the page its shortcuts', async () => {
    const ten = await Promise.all(
      Array.from({ length: 10 }, () => mount('game-2048', 'keys="page" size="8"')),
    );
    const shortcuts = [];
    listen(document, 'keydown', ({ key }) => shortcuts.push(key));
    await click(part(ten[6], 'board'));
    ten[6].shadowRoot.activeElement.blur();
    await press('ArrowLeft', 'ArrowUp', '/', 'Enter');
    expect(ten.map((game) => game.replay().moves.length > 0)).to.eql(
      ten.map((_, index) => index === 6),
    );
    expect(shortcuts).to.eql(['/', 'Enter']);
    await until(async () => new Set((await listSaves()).map(({ key }) => key)).size === 10);
  });
});

describe('at 400% zoom', () => {
  after(() => setViewport({ width: 800, height: 600 }));

  it('every element fits the page’s width', async () => {
    await setViewport({ width: 320, height: 256 });
    for (const tag of [
      ...games.map((game) => game.tag),
      'mode-menu',
      'score-board',
      'game-stats',
    ]) {
      const element = create(tag, 'no-save');
      element.parentElement.style.width = 'auto';
      await element.ready;
      expect((part(element, 'panel') ?? part(element, 'board')).offsetWidth, tag).to.be.above(190);
    }
    expect(document.documentElement.scrollWidth).to.equal(document.documentElement.clientWidth);
  });
});

describe('in a <div> in a flex parent', () => {
  for (const tag of ['game-2048', 'ball-pool', 'mode-menu', 'score-board', 'game-stats'])
    it(`<${tag}> is as wide as a phone allows, and 480 px where there is room`, async () => {
      const box = add(`<div style="display:flex"><div><${tag} no-save></${tag}></div></div>`);
      const element = box.querySelector(tag);
      await element.ready;
      const widths = [390, 900].map((width) => {
        box.style.width = `${width}px`;
        return element.offsetWidth;
      });
      expect(widths).to.eql([390, 480]);
    });
});
