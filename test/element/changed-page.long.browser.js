// Translators and carousels, which change the page round a game or inside it.
import { expect } from 'chai';
import {
  centreOf,
  click,
  drag,
  listen,
  mount,
  part,
  textOf,
  touchDrag,
  until,
} from '../support/elements.js';

/** Does what Chrome's translator does: each text node gives way to two nested <font>. */
function translate({ shadowRoot }) {
  const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes.filter(({ data }) => data.trim())) {
    const [outer, inner] = ['font', 'font'].map((tag) => document.createElement(tag));
    inner.textContent = node.data;
    outer.append(inner);
    node.replaceWith(outer);
  }
}

const wordsOf = (element) => textOf(element.shadowRoot.querySelector('[part=card]'));

describe('under a page translator', () => {
  for (const [tag, attributes] of [
    ['game-2048', 'undos="3"'],
    ['triple-tiles', 'level="2"'],
    ['game-reversi', 'opponent="human"'],
  ]) {
    it(`<${tag}> goes on showing what an untranslated one does`, async () => {
      const twins = [];
      for (let count = 0; count < 2; count++)
        twins.push(await mount(tag, `no-save seed="a" ${attributes}`));
      const [translated, plain] = twins;
      const move = (game) => game.play(game.legalMoves()[0]);
      const [undo, pause] = [(game) => game.undo(), (game) => game.pause()];
      for (const act of [move, move, move, move, undo, move, pause, (game) => game.end()]) {
        translate(translated);
        twins.forEach(act);
        await Promise.all(twins.map((game) => game.updateComplete));
        await until(() => wordsOf(translated) === wordsOf(plain)).catch(() =>
          expect(wordsOf(translated)).to.equal(wordsOf(plain)),
        );
      }
    });
  }
});

const sliding = (attributes = '') =>
  mount('game-2048', `no-save board="2 . ./. . ./. . ." ${attributes}`);
const movesOf = (game) => game.replay().moves;

/** Does what Swiper does: after a press inside it, it follows the moves that reach the document. */
function carouselRound(game) {
  const carousel = { moves: 0, releases: 0 };
  let isHeld = false;
  listen(game.parentElement, 'pointerdown', () => (isHeld = true));
  for (const type of ['pointermove', 'touchmove'])
    listen(document, type, () => (carousel.moves += Number(isHeld)));
  listen(document, 'pointerup', () => {
    isHeld = false;
    carousel.releases++;
  });
  return carousel;
}

for (const [device, swipe] of Object.entries({ mouse: drag, finger: touchDrag })) {
  describe(`a swipe by ${device}`, () => {
    for (const tag of ['game-2048', 'ball-pool']) {
      it(`on the board of <${tag}> does not reach a carousel`, async () => {
        const game = await (tag === 'game-2048' ? sliding() : mount(tag, 'no-save'));
        const carousel = carouselRound(game);
        await swipe(centreOf(part(game, 'board')), [90, 0]);
        await until(() => movesOf(game).length > 0 && carousel.releases > 0);
        expect(carousel.moves).to.equal(0);
      });
    }

    it('that wins the game does not reach a carousel either', async () => {
      const game = await mount('game-2048', 'no-save target="4" board="2 2 ./. . ./. . ."');
      const carousel = carouselRound(game);
      await swipe(centreOf(part(game, 'board')), [90, 0]);
      await until(() => part(game, 'dialog') && carousel.releases > 0);
      expect(carousel.moves).to.equal(0);
    });

    it('beside the board is the carousel’s, unless swipe="element"', async () => {
      const game = await sliding();
      const carousel = carouselRound(game);
      await swipe(centreOf(part(game, 'caption')), [90, 0]);
      await until(() => carousel.moves > 0);
      expect(movesOf(game)).to.eql([]);

      game.swipe = 'element';
      await game.updateComplete;
      await swipe(centreOf(part(game, 'caption')), [90, 0]);
      await until(() => movesOf(game).length > 0);
      await swipe(centreOf(part(game, 'board')), [0, 90]);
      await until(() => movesOf(game).length > 1);
      expect(movesOf(game)).to.eql(['right', 'down']);
    });
  });
}

it('swipe="element" leaves the buttons working, and a paused game to the page', async () => {
  const game = await sliding('swipe="element"');
  await click(part(game, 'pause'));
  await until(() => game.paused);
  const carousel = carouselRound(game);
  await drag(centreOf(part(game, 'score')), [-90, 0]);
  await until(() => carousel.moves > 0);
  expect(movesOf(game)).to.eql([]);
});
