// Cursors, counts, tiles and figures can be seen and read, in small boxes too.
import { expect } from 'chai';
import { announced, click, mount, part, parts, press, textOf, until } from '../support/elements.js';

const boxOf = (node) => node.getBoundingClientRect();
const overlap = (one, other) =>
  Math.min(one.right, other.right) - Math.max(one.left, other.left) > 0.5 &&
  Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 0.5;

for (const [tag, attributes] of [
  ['triple-tiles', 'level="2"'],
  ['game-reversi', 'opponent="human"'],
]) {
  describe(`the cursor of <${tag}>`, () => {
    it('shows and is named when Tab brings the focus, and goes with it', async () => {
      const game = await mount(tag, `no-save ${attributes}`);
      game.after(document.createElement('input'));
      part(game, 'help').focus();
      expect(part(game, 'cursor')).to.equal(null);
      await press('Tab');
      await until(() => part(game, 'cursor') && announced(game));
      await press('Enter');
      await until(() => game.replay().moves.length === 1);
      game.nextElementSibling.focus();
      await until(() => !part(game, 'cursor'));
    });

    it('does not show for a click', async () => {
      const game = await mount(tag, `no-save ${attributes}`);
      await click(game.shadowRoot.querySelector('.tile.free, [part~=legal]'));
      await until(() => game.replay().moves.length === 1);
      await game.updateComplete;
      expect(part(game, 'cursor')).to.equal(null);
    });
  });
}

describe('<triple-tiles>', () => {
  it('keeps a shelf of 12 at 24 px a tile in a 320 px box, clear of all else', async () => {
    const game = await mount(
      'triple-tiles',
      'no-save seed="a" level="8" push-outs="unlimited" style="width:320px"',
    );
    for (const length of [12, 24]) {
      while (game.state.shelf.length < length) {
        game.play(game.legalMoves()[0]);
        game.play('push-out');
      }
      await game.updateComplete;
      await until(() => game.shadowRoot.getAnimations().length === 0);
      const shelf = [...game.shadowRoot.querySelectorAll('.shelf')];
      const all = [
        ...parts(game, 'tile'),
        ...['tray', 'shuffle', 'push-out'].map((name) => part(game, name)),
      ];
      expect(shelf).to.have.length(length);
      for (const tile of shelf) {
        expect(boxOf(tile).width).to.be.at.least(24);
        expect(all.filter((other) => overlap(boxOf(tile), boxOf(other))).length).to.equal(1);
      }
    }
  });

  it('sets each skill’s count beside its icon in a box of 740 by 300', async () => {
    const game = await mount(
      'triple-tiles',
      'no-save shuffles="12" style="width:740px;max-width:none;height:300px"',
    );
    for (const button of [part(game, 'shuffle'), part(game, 'push-out')]) {
      const [icon, count] = [...button.children].map(boxOf);
      expect(overlap(icon, count)).to.equal(false);
      expect(icon.width).to.be.at.least(14);
      expect(count.right).to.be.at.most(boxOf(button).right);
    }
  });
});

it('a 12x12 board at 320 px has no digits under 8.5 px, and a roomy one has them all', async () => {
  const values = [512, 1024, 16384, 131072, 2 ** 20];
  const board = Array.from({ length: 12 }, (_, row) => `${values[row] ?? 0}${' 0'.repeat(11)}`);
  const game = await mount('game-2048', `no-save board="${board.join('/')}" style="width:320px"`);
  await until(() => game.shadowRoot.getAnimations().length === 0);
  const shownOn = (tile) => {
    const [whole, short] = [null, '::after'].map((pseudo) =>
      parseFloat(getComputedStyle(tile, pseudo).fontSize),
    );
    expect(tile.scrollHeight).to.be.at.most(tile.clientHeight + 1);
    expect(Math.max(whole, short)).to.be.at.least(8.5);
    return [whole > 0 && tile.textContent, short > 0 && tile.dataset.short].filter(Boolean).join();
  };
  expect(parts(game, 'tile').map(shownOn)).to.eql(['512', '1K', '16K', '128K', '1M']);
  const roomy = await mount('game-2048', 'no-save board="131072 0 0/0 0 0/0 0 0"');
  await until(() => roomy.shadowRoot.getAnimations().length === 0);
  expect(shownOn(part(roomy, 'tile'))).to.equal('131072');
});

describe('Reversi’s review', () => {
  async function firstMistake(attributes) {
    const game = await mount('game-reversi', `no-save review ${attributes}`);
    await until(() => part(game, 'mistake'), 30_000);
    await click(part(game, 'next-mistake'));
    await until(() => part(game, 'hinted'));
    return game;
  }
  const captionOf = (game) => textOf(part(game, 'caption'));

  it('says that a cost is an estimate, in a host’s own words too', async () => {
    const game = await firstMistake('moves="f5d6c3d3c2d2e1b2a1"');
    expect(captionOf(game)).to.match(/cost about \d+ discs/);
    game.strings = { mistake: '{square} a coûté {cost} pions.' };
    await until(() => /coûté ≈\d+ pions/.test(captionOf(game)));
  });

  it('gives a cost that it has proved as it is', async () => {
    const game = await firstMistake(
      `size="6" position="X-OXXOX-OOOOXOXOOO-XXOOO--OOO-OOOXXX X" moves="a4"`,
    );
    expect(captionOf(game)).to.match(/a4 cost 14 discs. b2 was better/);
  });
});
