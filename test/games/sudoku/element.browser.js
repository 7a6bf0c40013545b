import { expect } from 'chai';
import { listSaves } from '../../../src/entries/saves.ts';
import { holdClock } from '../../support/clock.js';
import {
  add,
  announced,
  centreOf,
  click,
  dialogOf,
  mount,
  part,
  parts,
  plugInGamepad,
  press,
  replace,
  textOf,
  touch,
  until,
} from '../../support/elements.js';
import { PEERS, solve } from './support.js';

const PUZZLE = '.369..1...5.....8.1.47562.9...4.756..7..13.926..28...756.37....3..5.9..1...861..5';

const own = (attributes = '') => mount('game-sudoku', `no-save puzzle="${PUZZLE}" ${attributes}`);
const dealt = (attributes = '') => mount('game-sudoku', `id="s" difficulty="easy" ${attributes}`);
const cellsWith = (game, name) =>
  parts(game, 'cell').flatMap((cell, index) => (cell.part.contains(name) ? index : []));
const key = (game, digit) => parts(game, 'key')[digit - 1];

async function tap(node) {
  node.scrollIntoView({ block: 'nearest' });
  await touch('touchStart', centreOf(node));
  await touch('touchEnd');
}

describe('<game-sudoku>', () => {
  it('is played by keys alone, and tells a screen reader of each step', async () => {
    const game = await own();
    game.focus();
    await press('ArrowUp', 'ArrowUp', 'Space', '2', '7');
    expect(announced(game)).to.equal('Row 1, column 1: empty, Pencil marks 2 7.');
    await press('Space', '3');
    expect(announced(game)).to.equal('Row 1, column 1: 3, conflict.');
    await press('Backspace', 'ArrowRight', '5');
    expect(announced(game)).to.equal('Row 1, column 2: 3, given.');
    expect(game.replay().moves).to.eql([
      { cell: 0, note: 2 },
      { cell: 0, note: 7 },
      { cell: 0, digit: 3 },
      { cell: 0, digit: 0 },
    ]);
  });

  it('takes a digit by its key on a layout that needs Shift for it', async () => {
    const game = await own();
    await click(parts(game, 'cell')[0]);
    const init = { key: 'è', code: 'Digit7', bubbles: true, composed: true };
    part(game, 'board').dispatchEvent(new KeyboardEvent('keydown', init));
    expect(game.state.cells[0]).to.equal(7);
  });

  it('is played by touch alone', async () => {
    const game = await own();
    const targets = [
      parts(game, 'cell')[4],
      part(game, 'special'),
      key(game, 2),
      part(game, 'special'),
      key(game, 4),
      part(game, 'erase'),
    ];
    for (const target of targets) await tap(target);
    await until(() => game.replay().moves.length === 3);
    expect(game.replay().moves).to.eql([
      { cell: 4, note: 2 },
      { cell: 4, digit: 4 },
      { cell: 4, digit: 0 },
    ]);
  });

  it('is played by a gamepad, and by a screen reader’s clicks', async () => {
    const game = await own();
    game.shadowRoot.querySelectorAll('td button')[9].click();
    key(game, 8).click();
    game.focus();
    await plugInGamepad().tap(0);
    expect(game.replay().moves.map(Object.values)).to.eql([[9, 8], [9, 9]]); // prettier-ignore
  });

  it('lights the chosen cell’s peers and twins, marks conflicts, and shows used digits', async () => {
    const game = await own();
    await click(parts(game, 'cell')[0]);
    await press('3');
    expect(cellsWith(game, 'lit')).to.eql(PEERS[0]);
    expect(cellsWith(game, 'twin')).to.eql([0, 1, 41, 57, 63]);
    expect(cellsWith(game, 'conflict')).to.eql([0, 1, 63]);
    expect(getComputedStyle(part(game, 'conflict'), '::after').content).to.equal('""');
    const [last] = solve(game, 1);
    await game.updateComplete;
    expect(parts(game, 'used').length).to.equal(8);
    expect(key(game, last.digit).ariaLabel).to.equal(`${last.digit}, 1 left`);
  });

  it('teaches a hint step by step, for the price of one', async () => {
    const game = await mount('game-sudoku', 'no-save seed="a" hints="99"');
    const lesson = async () => (await game.updateComplete, textOf(part(game, 'lesson')));
    let move = await game.hint();
    while (!(await lesson()).includes('Locked candidates')) {
      game.play(move);
      move = await game.hint();
    }
    const { hintsLeft } = game;
    expect(cellsWith(game, 'proof').length).to.be.within(2, 3);
    expect(announced(game)).to.match(/^Hint: Locked candidates\..*Marked: Row.*Struck: Row/);
    while (!(await lesson()).includes('Fill in'))
      await click(part(game, 'lesson').querySelector('button'));
    expect([await lesson(), cellsWith(game, 'chosen')].join()).to.match(
      RegExp(`single.*,${move.cell}$`),
    );
    await press('Enter');
    expect([game.state.cells[move.cell], game.hintsLeft]).to.eql([move.digit, hintsLeft]);
    expect(part(game, 'lesson')).to.equal(null);
  });

  it('refuses a puzzle with the cause, and deals one in its place', async () => {
    const game = await mount('game-sudoku', `no-save puzzle="1${PUZZLE.slice(1)}"`);
    expect(game.heard('game-error')[0].message).to.contain('box 1 has 1 twice');
    expect(game.options.puzzle).to.equal(null);
  });

  it('is drawn in the page’s language', async () => {
    const game = await own('lang="de"');
    expect(textOf(part(game, 'caption'))).to.contain('Ziffer');
    game.lang = 'zh-TW';
    await until(() => textOf(part(game, 'caption')).includes('數字'));
  });

  it('is in a menu only when that lists it', async () => {
    const [usual, listed] = [
      await mount('mode-menu', 'no-save'),
      await mount('mode-menu', 'games="2048 sudoku"'),
    ];
    const titles = async (menu) => {
      part(menu, 'play')?.click();
      return (await until(() => parts(menu, 'card').length && parts(menu, 'card')))
        .map(textOf)
        .join();
    };
    expect(await titles(usual)).not.to.contain('Sudoku');
    expect(await titles(listed)).to.contain('Sudoku');
  });
});

describe('a game that is ranked by time', () => {
  /** Solves the game on the board in so many seconds. */
  async function solveIn(game, seconds) {
    const [last] = solve(game, 1);
    await game.updateComplete;
    const later = performance.now() + seconds * 1000;
    const restore = replace(performance, 'now', () => later);
    game.play(last);
    restore();
    return textOf(await dialogOf(game));
  }

  it('counts from the first move, but not while it is paused, covered or away', async () => {
    const pass = holdClock();
    const game = await dealt();
    const wait = async (seconds) => (await game.updateComplete, pass(seconds * 1000));
    await wait(5);
    game.play(game.legalMoves()[0]);
    await wait(61);
    game.pause();
    await wait(30);
    expect(getComputedStyle(part(game, 'given').firstElementChild).visibility).to.equal('hidden');
    expect(textOf(part(game, 'score'))).to.equal('Time 1:01');
    game.resume();
    await wait(2);
    game.remove();
    await wait(500);
    expect((await dealt()).elapsedMs).to.be.closeTo(63_000, 2);
  });

  it('keeps the least time of the won runs as the best, wherever a score goes', async () => {
    const game = await dealt();
    const [board, stats] = add(
      '<score-board for="s"></score-board><game-stats for="s"></game-stats>',
    ).children;
    await until(() => board.hasUpdated && stats.hasUpdated);
    expect(textOf(part(game, 'best'))).to.equal('Best –');
    const results = [];
    for (const seconds of [89.05, 199.05, 69.05]) {
      game.newGame();
      results.push(await solveIn(game, seconds));
    }
    expect(
      results.map((words) => /^Solved! (\S+)( ?New record)?/.exec(words).slice(1).join('').trim()),
    ).to.eql(['1:30 New record', '3:20', '1:10 New record']);
    game.newGame();
    solve(game, 1);
    game.end();
    expect(game.heard('game-over').map(({ ranked }) => ranked)).to.eql([true, true, true, false]);

    const { best, played, won, days } = await game.stats();
    expect([played, won, days[0].best, game.best]).to.eql([4, 3, best, best]);
    expect(best).to.be.within(69_000, 70_000);
    const times = () => [...board.shadowRoot.querySelectorAll('td.score')].map(textOf).join();
    await until(() => times() === '1:10,1:30,3:20');
    await until(() => textOf(part(stats, 'best')) === 'Best 1:10');
    expect(await listSaves({ game: 'sudoku' })).to.have.length(1);
    await until(async () => (await listSaves({ game: 'sudoku' }))[0].best === best);

    const [save, other] = [
      await game.exportSave(),
      await mount('game-sudoku', 'no-save difficulty="easy"'),
    ];
    other.focus({ preventScroll: true });
    await solveIn(other, 100);
    await other.importSave(save);
    game.remove();
    expect([other.best, (await dealt()).best]).to.eql([best, best]);
  });

  it('shows its time on a menu’s card, and on a hub’s', async () => {
    for (const [seed, words] of [
      ['', 'Best 1:30'],
      ['seed="daily"', 'Done: 1:30'],
    ]) {
      const game = await mount('game-sudoku', seed);
      await solveIn(game, 89.05);
      await game.stats();
      game.remove();
      const menu = await mount('mode-menu', `games="sudoku 2048" ${seed}`);
      part(menu, 'play')?.click();
      await until(() => parts(menu, 'card').some((card) => textOf(card).includes(words)));
      menu.remove();
    }
  });
});
