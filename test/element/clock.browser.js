import { expect } from 'chai';
import { sendMouse } from '@web/test-runner-commands';
import { verifyReplay } from '../../src/entries/generated/headless/ball-pool.ts';
import { listSaves } from '../../src/entries/saves.ts';
import { games } from '../../tools/catalogue.js';
import { holdClock, returnAt, setDate } from '../support/clock.js';
import { storedRecords } from '../support/database.js';
import { announced, choose, create, dialogOf, listen, mount } from '../support/elements.js';
import {
  centreOf,
  part,
  press,
  replace,
  sleep,
  textOf,
  unguarded,
  until,
} from '../support/elements.js';

const move = (game) => game.play(game.legalMoves()[0]);
const pass = (seconds) => returnAt(Date.now() + seconds * 1000);

describe('a time limit', () => {
  for (const { tag } of games)
    it(`ends a run of <${tag}> for good, counted from the first move`, async () => {
      const game = await mount(tag, 'time-limit="10:00"');
      pass(900);
      expect([game.timeLeftMs, game.variant]).to.eql([600_000, 'timeLimit=600']);
      expect([textOf(part(game, 'clock')), part(game, 'pause')]).to.eql(['Time 10:00', null]);
      move(game);
      game.pause();
      pass(601);
      await until(() => game.status === 'over');
      expect(game.heard('game-over')).to.have.length(1);
      expect(game.heard('game-over')[0]).to.include({ timedOut: true, durationMs: 600_000 });
      expect([game.timeLeftMs, game.undo(), game.paused]).to.eql([0, false, false]);
      expect(textOf(await dialogOf(game))).to.contain('Time’s up');
    });

  it('leaves the floating points to the score', async () => {
    const game = await mount('game-2048', 'no-save time-limit="100" board="2 2 ./. . ./. . ."');
    game.play('left');
    const gain = await until(() => game.shadowRoot.querySelector('.gain'));
    expect(gain.parentElement).to.equal(part(game, 'score'));
  });

  it('turns urgent, tells a screen reader sparingly, and ignores the pause key', async () => {
    const game = await mount('game-2048', 'time-limit="100"');
    game.focus();
    move(game);
    await press('p');
    expect([game.paused, part(game, 'urgent')]).to.eql([false, null]);
    setDate(Date.now() - 3_600_000);
    expect(game.timeLeftMs).to.be.below(100_000);
    // Clear of the very millisecond at which it turns, on which two clocks may disagree.
    pass(3600 + game.timeLeftMs / 1000 - 9.9);
    await game.updateComplete;
    expect(announced(game)).to.match(/^(10|9) seconds left\.$/);
    expect(part(game, 'urgent')).to.equal(part(game, 'clock'));
  });

  it('runs on while the page is closed, and closes a result that could be undone', async () => {
    const first = await mount('game-2048', 'time-limit="60"');
    const won = await mount('game-2048', 'time-limit="60" target="4" stop-at-target');
    move(first);
    first.remove();
    while (!won.outcome) move(won);
    await storedRecords();
    pass(61);
    const game = await mount('game-2048', 'time-limit="60"');
    expect([game.status, game.heard('game-over')[0].timedOut]).to.eql(['over', true]);
    expect([won.undo(), won.heard('game-over').map(({ timedOut }) => timedOut)]).to.eql([
      false,
      [false],
    ]);
  });

  it('gives no time back when the device’s clock is set back, with or without a reload', async () => {
    let game = await mount('game-2048', 'time-limit="60"');
    move(game);
    pass(40);
    expect(game.timeLeftMs).to.be.within(15_000, 20_000);
    pass(-20);
    expect(game.timeLeftMs).to.be.within(15_000, 20_000);
    // The time for which the page is closed still counts.
    for (const [closedFor, most] of [
      [-3600, 20_000],
      [8, 12_000],
    ]) {
      await storedRecords();
      game.remove();
      await storedRecords();
      pass(closedFor);
      game = await mount('game-2048', 'time-limit="60"');
      expect(game.timeLeftMs).to.be.within(most - 7000, most);
    }
    const other = await mount('game-2048', 'time-limit="60" no-save');
    await other.importSave(await game.exportSave());
    game.end();
    expect([game.timeLeftMs, other.timeLeftMs].map((ms) => ms <= 12_000)).to.eql([true, true]);
  });

  for (const tag of ['ball-pool', 'race-2048'])
    it(`does not let a resumed <${tag}> wait while its clock runs`, async () => {
      const first = await mount(tag, 'time-limit="60"');
      move(first);
      first.remove();
      const game = await mount(tag, 'time-limit="60"');
      const { state } = game;
      expect([game.replay().moves.length, part(game, 'notice')]).to.eql([1, null]);
      await until(() => game.state !== state);
    });

  it('tells of the end once, though the page goes before the database has it', async () => {
    const first = await mount('game-2048', 'time-limit="60"');
    move(first);
    await until(async () => (await listSaves())[0]?.moves === 1);
    // From here on the page is as good as gone: it has had its `pagehide`, and no write is finished.
    const revive = replace(IDBDatabase.prototype, 'transaction', () => {
      throw new DOMException('The page is closing.', 'InvalidStateError');
    });
    pass(61);
    await until(() => first.status === 'over');
    const unfreeze = replace(Storage.prototype, 'setItem', () => {});
    first.remove();
    await sleep(50);
    unfreeze();
    revive();
    const second = await mount('game-2048', 'time-limit="60"');
    expect([second.status, ...[first, second].map((one) => one.heard('game-over').length)]).to.eql([
      'over',
      1,
      0,
    ]);
  });

  it('leaves the pool a replay that verifies', async () => {
    const game = await mount('ball-pool', 'time-limit="1"');
    game.play({ drop: 200 });
    await until(() => game.outcome);
    expect(await verifyReplay(game.replay(), { options: { timeLimit: 1 } })).to.include({
      ok: true,
    });
  });
});

describe('a start screen', () => {
  it('holds the game until Start, which spends the attempt and starts the clock', async () => {
    const attributes = 'start-screen attempts="2" time-limit="90"';
    let game = await mount('game-2048', attributes, '<p slot="start">Terms</p>');
    expect(textOf(await dialogOf(game))).to.match(/1:30.*2 attempts left today/);
    expect([move(game), game.firstChild.checkVisibility()]).to.eql([false, true]);
    await choose(game, 'Start');
    pass(30);
    expect([game.attemptsLeft, game.heard('game-first-move')]).to.eql([1, []]);

    game.remove();
    await storedRecords();
    game = await mount('game-2048', attributes);
    expect([game.attemptsLeft, await dialogOf(game), move(game)]).to.eql([1, null, true]);
    expect(game.timeLeftMs).to.be.within(30_000, 60_000);
    expect(game.heard('game-first-move')).to.have.length(1);
    game.newGame();
    expect([move(game), game.attemptsLeft]).to.eql([false, 1]);
  });

  it('takes quick presses as play, once Start’s own double has passed', async () => {
    const game = await mount('ball-pool', 'start-screen');
    const position = centreOf(part(game, 'start'));
    await unguarded();
    const pass = holdClock();
    for (const dropped of [0, 0, 1]) {
      await sendMouse({ type: 'click', position });
      await game.updateComplete;
      expect(game.state.balls).to.have.length(dropped);
      pass(300);
    }
  });

  it('lets the host ask for something first, and then call start()', async () => {
    const game = await mount('game-reversi', 'start-screen player="white"');
    listen(game, 'game-before-start', (event) => event.preventDefault());
    await choose(game, 'Start');
    expect([!!part(game, 'start'), game.replay().moves]).to.eql([true, []]);
    game.start();
    await until(() => game.replay().moves.length === 1);
    expect(game.heard('game-before-start')).to.eql([{ game: 'reversi' }]);
    expect(game.heard('game-first-move')).to.eql([]);
  });

  it('can be started before the game is ready, and leaves How to play within reach', async () => {
    const game = create('game-2048', 'start-screen');
    game.start();
    await until(() => move(game));
    game.newGame();
    await game.showHelp();
    await choose(game, 'Got it');
    expect(textOf(part(game, 'start'))).to.equal('Start');
  });
});

it('a run tells of its first move once, and its end gives what it took', async () => {
  const game = await mount('game-2048');
  move(game);
  game.undo();
  await game.hint();
  pass(100);
  move(game);
  move(game);
  game.end();
  const [over] = game.heard('game-over');
  expect(game.heard('game-first-move')).to.eql([{ game: '2048', runId: over.runId }]);
  expect(over).to.include({ moveCount: 2, hintsUsed: 1, undosUsed: 1, timedOut: false });
  expect(over.durationMs).to.be.within(100_000, 130_000);
});
