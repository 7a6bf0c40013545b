import { expect } from 'chai';
import { createGame } from '../../src/entries/generated/headless.ts';
import { games } from '../../tools/catalogue.js';
import { click, mount, part, parts, press, sleep, textOf, until } from '../support/elements.js';
import { playSome } from '../support/play.js';

const place = (game) => Number(part(game, 'scrubber').value);
const model = (game) => game.shadowRoot.querySelector('pre').textContent;

for (const { id, tag } of games) {
  describe(`watching on <${tag}>`, () => {
    const played = createGame(id, { seed: 'watched' });
    playSome(played, 6);
    const replay = played.replay();

    it('plays, pauses and scrubs, with no event and the player’s run untouched', async () => {
      const game = await mount(tag, 'seed="own" debug style="width:700px;max-width:none"');
      const [save, shown, events] = [await game.exportSave(), model(game), game.log.length];
      await game.watch(replay);
      await game.updateComplete;
      await until(() => place(game) >= 1);
      await click(part(game, 'watch-pause'));
      await game.updateComplete;
      const held = model(game);
      await sleep(600);
      expect(model(game)).to.equal(held);

      game.seek(99);
      await until(
        // A replay of a game that is ranked by time has no figure to show.
        () =>
          place(game) === 6 &&
          parts(game, 'score').map(textOf).join() ===
            (played.rules.rankBy ? '' : `Score ${played.score}`),
      );
      part(game, 'scrubber').focus();
      await press('ArrowLeft');
      await until(() => textOf(part(game, 'caption')) === 'Move 5 of 6');
      expect(game.play(game.legalMoves()[0])).to.equal(false);

      await click(part(game, 'watch-stop'));
      await game.updateComplete;
      expect([await game.exportSave(), model(game), game.log.length]).to.eql([save, shown, events]);
    });

    it('names its speed', async () => {
      const game = await mount(tag, 'no-save');
      await game.watch(replay);
      const count = (await until(() => part(game, 'watch-speed'))).querySelector('.count');
      expect([getComputedStyle(count, '::before').content, textOf(count)]).to.eql(['"×"', '1']);
    });

    it('rejects a replay that is not this game’s, or not sound', async () => {
      const game = await mount(tag, 'no-save');
      expect(await game.watch({ ...replay, game: 'chess' }).catch(String)).to.contain('"chess"');
      expect(await game.watch({ ...replay, moves: ['nonsense'] }).catch(String)).to.match(
        /move 1/i,
      );
      await game.updateComplete;
      expect(part(game, 'scrubber')).to.equal(null);
    });
  });
}
