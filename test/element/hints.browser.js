import { expect } from 'chai';
import { games } from '../../tools/catalogue.js';
import { announced, click, mount, part, replace, sleep, until } from '../support/elements.js';
import { playSome } from '../support/play.js';

const advised = games.filter(({ tag }) => 'hint' in customElements.get(tag).prototype);

it('the games that promise hints have them', () => {
  expect(advised.map(({ id }) => id)).to.include.members([
    '2048',
    'race-2048',
    'triple-tiles',
    'reversi',
  ]);
});

for (const { tag } of advised) {
  describe(`hints of <${tag}>`, () => {
    it('show a legal move, and make the run assisted but still ranked', async () => {
      const game = await mount(tag, 'no-save seed="a"');
      const { state } = game;
      expect(game.legalMoves()).to.deep.include(await game.hint());
      await until(() => part(game, 'hinted') && announced(game).startsWith('Hint: '));
      expect(game.state).to.equal(state);
      // A sudoku is ranked only once it is won.
      while (tag === 'game-sudoku' && !game.outcome) game.play(await game.hint());
      game.end();
      expect(game.heard('game-over')[0]).to.include({ assisted: true, ranked: true });
      expect(await game.hint()).to.equal(null);
    });

    it('come from the button, and leave with the next move', async () => {
      const game = await mount(tag, 'no-save seed="a"');
      await click(part(game, 'hint'));
      await until(() => part(game, 'hinted'));
      playSome(game, 1);
      await game.updateComplete;
      expect(part(game, 'hinted')).to.equal(null);
    });

    it('give nothing once the board has changed', async () => {
      const game = await mount(tag, 'no-save seed="a"');
      const { add } = CustomStateSet.prototype;
      replace(CustomStateSet.prototype, 'add', function (state) {
        if (state === 'thinking') queueMicrotask(() => game.newGame());
        return add.call(this, state);
      });
      expect(await game.hint()).to.equal(null);
      await sleep(100);
      expect([part(game, 'hinted'), game.matches(':state(thinking)')]).to.eql([null, false]);
    });
  });
}
