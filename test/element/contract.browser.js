// What every element in the catalogue owes to a host page.
import { expect } from 'chai';
import { createGame, verifyReplay } from '../../src/entries/generated/headless.ts';
import { listSaves } from '../../src/entries/saves.ts';
import { games } from '../../tools/catalogue.js';
import { storedRecords } from '../support/database.js';
import {
  add,
  choose,
  click,
  create,
  dialogOf,
  listen,
  mount,
  part,
  press,
  replace,
  sleep,
  textOf,
  until,
} from '../support/elements.js';
import { playSome, someMove } from '../support/play.js';
import { trackTimers } from '../support/timers.js';

it('the check for idle timers sees each kind', async () => {
  const timers = trackTimers();
  const interval = setInterval(() => {}, 5);
  const timeout = setTimeout(() => {}, 60_000);
  await timers.sleep(30);
  const frame = requestAnimationFrame(() => {});
  expect(timers.pending()).to.eql(['setInterval', 'setTimeout', 'requestAnimationFrame']);
  clearInterval(interval);
  clearTimeout(timeout);
  cancelAnimationFrame(frame);
  expect(timers.pending()).to.eql([]);
});

for (const { id, tag } of games) {
  describe(`<${tag}>`, () => {
    it('has no state and takes no move until it is ready', async () => {
      const game = create(tag, 'seed="a"', 'Loading');
      expect([game.state, game.undo(), game.end(), game.legalMoves()]).to.eql([
        null,
        false,
        false,
        [],
      ]);
      await game.ready;
      expect(game.state).to.be.an('object');
      expect(part(game, 'board').offsetWidth).to.be.above(200);
      expect(game.firstChild.assignedSlot).to.equal(null);
      expect(game.heard('game-start')).to.eql([
        { game: id, runId: game.heard('game-start')[0].runId, seed: 'a', resumed: false },
      ]);
      expect(game.matches(':state(playing)')).to.equal(true);
    });

    it('tells the page of a move, in JSON', async () => {
      const game = await mount(tag);
      const heard = [];
      listen(document, 'game-move', (event) => heard.push([event.composed, event.detail]));
      const [move] = playSome(game, 1);
      expect(heard).to.eql([[true, { game: id, move, score: game.score, by: 'script' }]]);
      expect(
        game
          .heard('game-change')
          .map(({ cause }) => cause)
          .slice(0, 2),
      ).to.eql(['start', 'move']);
      game.end();
      expect(JSON.parse(JSON.stringify(game.log))).to.eql(game.log);
    });

    it('ends once, with a replay that verifies, and not again on return', async () => {
      const game = await mount(tag);
      playSome(game, 1);
      expect([game.end(), game.end()]).to.eql([true, false]);
      const [over, ...more] = game.heard('game-over');
      expect(more).to.eql([]);
      expect(over).to.include({
        variant: '',
        score: game.score,
        outcome: 'ended',
        assisted: false,
        // Under any other ranking, only a win counts.
        ranked: !createGame(id).rules.rankBy,
      });
      expect(await verifyReplay(over.replay)).to.include({ ok: true, score: game.score });
      expect(await dialogOf(game)).to.not.equal(null);
      game.remove();
      const again = await mount(tag);
      expect([again.status, again.outcome, again.replay()]).to.eql(['over', 'ended', over.replay]);
      expect(again.heard('game-start')[0]).to.include({ runId: over.runId, resumed: true });
      expect(again.heard('game-over')).to.eql([]);
      expect(again.matches(':state(over)')).to.equal(true);
    });

    it('resumes with its undo history', async () => {
      const game = await mount(tag, 'undos="3"');
      playSome(game, 1);
      game.pause();
      const { state } = game;
      game.remove();
      const again = await mount(tag, 'undos="3" paused');
      expect(again.state).to.eql(state);
      again.resume();
      expect([again.undo(), again.undosLeft, again.canRedo]).to.eql([true, 2, true]);
      again.end();
      expect(again.heard('game-over')[0].assisted).to.equal(true);
    });

    it('pauses from script and from its buttons', async () => {
      const game = await mount(tag);
      const move = someMove(game);
      await click(part(game, 'pause'));
      expect(textOf(await dialogOf(game))).to.contain('Paused');
      expect([game.paused, game.hasAttribute('paused'), game.matches(':state(paused)')]).to.eql([
        true,
        true,
        true,
      ]);
      expect(game.play(move)).to.equal(false);
      game.pause();
      await choose(game, 'Resume');
      expect([game.heard('game-pause').length, game.heard('game-resume').length]).to.eql([1, 1]);
      expect([game.hasAttribute('paused'), game.play(move)]).to.eql([false, true]);
    });

    it('asks before the player’s New game loses a game in progress', async () => {
      const game = await mount(tag);
      playSome(game, 1);
      await click(part(game, 'new-game'));
      await choose(game, 'Cancel');
      expect(game.heard('game-start')).to.have.length(1);
      await click(part(game, 'new-game'));
      await choose(game, 'New game');
      const [first, second] = game.heard('game-start');
      expect(second.runId).to.not.equal(first.runId);
      expect(second.seed).to.not.equal(first.seed);
      await click(part(game, 'new-game'));
      expect(game.heard('game-start')).to.have.length(3);
    });

    it('exports and imports under no-save, and touches no storage', async () => {
      const game = await mount(tag, 'no-save');
      playSome(game, 1);
      game.end();
      const text = await game.exportSave();
      const other = create(tag, 'no-save');
      await other.importSave(text);
      expect([other.state, other.best, other.replay()]).to.eql([
        game.state,
        game.best,
        game.replay(),
      ]);
      expect(other.heard('game-over')).to.eql([]);
      expect(other.heard('game-change').at(-1).cause).to.equal('import');
      expect(await storedRecords()).to.eql([]);
    });

    it('rejects a damaged or foreign save with the cause, and changes nothing', async () => {
      const game = await mount(tag);
      playSome(game, 1);
      game.pause();
      const { state } = game;
      const text = await game.exportSave();
      const save = JSON.parse(text);
      const edited = (edit) => JSON.stringify({ ...save, ...edit });
      for (const [bad, cause] of [
        [text.slice(0, -9), /not valid JSON/],
        ['', /empty/],
        [edited({ game: 'chess' }), /another game/],
        [edited({ variant: 'size=7' }), /another variant/],
        [edited({ version: 2 }), /newer release/],
        [edited({ state: { score: 1 } }), /"state" is bad/],
        [edited({ state: { ...save.state, score: 99_999 } }), /damaged/],
        [edited({ moves: [] }), /moves are missing/],
        [text + ' '.repeat(5_000_000), /5 MB/],
      ]) {
        expect(await game.importSave(bad).catch(String)).to.match(cause);
      }
      expect(game.state).to.equal(state);
    });

    it('falls back from a bad attribute, with one error and one warning', async () => {
      const warnings = [];
      replace(console, 'warn', (message) => warnings.push(message));
      const game = await mount(tag, 'undos="lots" theme=" DARK "');
      game.debug = true;
      await game.updateComplete;
      expect(game.variant).to.equal('');
      expect(game.heard('game-error')).to.eql([
        { game: id, code: 'bad-attribute', message: warnings[0] },
      ]);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.match(/undos="lots".*whole number.*unlimited/);
      expect(getComputedStyle(part(game, 'board')).colorScheme).to.equal('dark');
    });

    it('names the keys once the keyboard has reached the board', async () => {
      add('<button>Before</button>').firstChild.focus();
      const game = await mount(tag, 'no-save no-toolbar');
      const byPointer = textOf(part(game, 'caption'));
      await press('Tab');
      await until(() => textOf(part(game, 'caption')) !== byPointer);
      expect(textOf(part(game, 'caption'))).to.match(/arrow/i);
    });

    it('takes its title from `label`, which reflects', async () => {
      const game = await mount(tag, 'no-save');
      game.label = '<b>Mine</b>';
      await game.updateComplete;
      expect(textOf(part(game, 'toolbar'))).to.match(/^<b>Mine<\/b>/);
      expect(game.getAttribute('label')).to.equal('<b>Mine</b>');
    });

    it('shows `debug` beside the board, or under it in a narrow box', async () => {
      const places = [];
      for (const width of [760, 300]) {
        const game = await mount(tag, `no-save debug style="max-width:none;width:${width}px"`);
        const card = part(game, 'card').getBoundingClientRect();
        const model = game.shadowRoot.querySelector('pre').getBoundingClientRect();
        places.push([model.left >= card.right - 1, model.top >= card.bottom - 1]);
      }
      expect(places).to.eql([
        [true, false],
        [false, true],
      ]);
    });

    it('names its save by save-key, else id, and numbers a second of the same name', async () => {
      for (const attributes of ['', '', 'id="mine"', 'id="other" save-key="key"'])
        await mount(tag, attributes);
      await sleep(100);
      const keys = (await listSaves({ game: id })).map(({ key }) => key);
      expect(keys).to.have.members(['default', 'default#2', 'mine', 'key']);
    });

    it('shows the host’s slots and strings, as text', async () => {
      const game = await mount(
        tag,
        'no-save',
        '<i slot="title">Mine</i><i slot="actions">Go</i><i slot="paused">Zz</i><i slot="over">Bye</i>',
      );
      const shown = () => [...game.children].filter((child) => child.offsetWidth > 0).map(textOf);
      game.strings = { paused: '<b>Hold on</b>' };
      game.pause();
      expect(textOf(await dialogOf(game))).to.contain('<b>Hold on</b>');
      expect(shown()).to.eql(['Mine', 'Go', 'Zz']);
      game.noToolbar = true;
      game.end();
      await game.updateComplete;
      expect(shown()).to.eql(['Bye']);
      expect(part(game, 'toolbar')).to.equal(null);
    });

    it('fits any box that it is given', async () => {
      for (const box of [
        'width:240px',
        'width:470px',
        'width:900px',
        'width:700px;height:300px',
        'width:300px;height:700px',
        'width:480px;height:480px',
      ]) {
        const game = await mount(tag, `no-save style="max-width:none;${box}"`);
        game.end();
        await game.updateComplete;
        const outer = game.getBoundingClientRect();
        for (const inner of game.shadowRoot.querySelectorAll(
          '[part~=board], [part~=dialog], [part~=best], [part~=button]',
        )) {
          const { left, right, top, bottom, width } = inner.getBoundingClientRect();
          const margins = [
            left - outer.left,
            outer.right - right,
            top - outer.top,
            outer.bottom - bottom,
            width - 1,
          ];
          expect(Math.min(...margins), `${inner.part} in ${box}`).to.be.at.least(0);
        }
        expect(part(game, 'dialog').scrollHeight, box).to.equal(part(game, 'dialog').clientHeight);
        expect([game.scrollWidth, game.scrollHeight]).to.eql([game.clientWidth, game.clientHeight]);
      }
    });

    it('runs no timer and no animation frame while idle', async () => {
      const timers = trackTimers();
      await mount(tag);
      await timers.sleep(1000);
      expect(timers.pending()).to.eql([]);
    });
  });
}
