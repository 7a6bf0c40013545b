import { expect } from 'chai';
import { sendKeys } from '@web/test-runner-commands';
import { clearSaves } from '../../src/entries/saves.ts';
import { choicesMade } from '../../src/platform/storage/choices.ts';
import { denyStorage } from '../support/database.js';
import { click, mount, part, parts, press, sleep, textOf, until } from '../support/elements.js';
import { playSome } from '../support/play.js';

let made = 0;

async function setUp(gameAttributes = '', boardAttributes = '') {
  const id = `game-${made++}`;
  const board = await mount('score-board', `for="${id}" ${boardAttributes}`);
  const game = await mount(
    'game-2048',
    `id="${id}" sound="none" style="height:260px" ${gameAttributes}`,
  );
  return { game, board, id };
}

/** Ends a new game after some moves, and gives its score. */
function finish(game, moves) {
  game.newGame();
  playSome(game, moves);
  game.end();
  return game.score;
}

const rows = (board) =>
  parts(board, 'entry').map((row) => [...row.cells].slice(0, 3).map(textOf).join(' '));
const shows = (board, wanted) =>
  until(() => String(rows(board)) === String(wanted)).catch(() =>
    expect(rows(board)).to.eql(wanted),
  );
const says = (board, words) => until(() => textOf(part(board, 'panel')).includes(words));

describe('<score-board>', () => {
  it('ranks finished games up to its limit, per variant and set seed, and keeps them', async () => {
    const { game, board, id } = await setUp('seed="a"', 'limit="2"');
    await says(board, 'Finish a game');
    const [middle, , high] = [20, 5, 40].map((moves) => finish(game, moves));
    const ranking = [`1 Player ${high}`, `2 Player ${middle}`];
    await shows(board, ranking);
    expect(textOf(parts(board, 'entry')[0].cells[3])).to.equal(
      new Date().toLocaleDateString('en', { month: 'short', day: 'numeric' }),
    );
    for (const [change, wanted] of [
      [{ size: 5 }, []],
      [{ size: 4, seed: 'b' }, []],
      [{ seed: 'a' }, ranking],
    ]) {
      await Object.assign(game, change).ready;
      await shows(board, wanted);
    }
    await shows(await mount('score-board', `for="${id}" limit="2"`), ranking);
  });

  it('asks for the name in one place: the result, or itself where that has no room', async () => {
    const { game, board } = await setUp();
    const inResult = () => game.querySelector('[slot=ranking]')?.shadowRoot.querySelector('input');
    const asking = () => String([!!inResult()?.offsetHeight, !!part(board, 'name')]);
    finish(game, 20);
    await until(() => asking() === 'false,true');
    game.style.height = '500px';
    await until(() => asking() === 'true,false');
    game.newGame();
    await until(() => asking() === 'false,true');
  });

  it('enters a game with no points, but asks no name for it', async () => {
    const { game, board } = await setUp();
    game.end();
    await shows(board, ['1 Player 0']);
    expect(part(board, 'name')).to.equal(null);
  });

  it('asks for a name, takes any script as plain text, and remembers it', async () => {
    const { game, board } = await setUp('seed="a" keys="page"');
    const first = finish(game, 20);
    (await until(() => part(board, 'name'))).focus();
    await sendKeys({ type: '  <b>さくら</b>  wasd ' });
    await press('Enter');
    await shows(board, [`1 <b>さくら</b> wasd ${first}`]);
    expect([game.status, game.score]).to.eql(['over', first]);
    choicesMade.clear();
    const second = finish(game, 40);
    await shows(board, [`1 <b>さくら</b> wasd ${second}`, `2 <b>さくら</b> wasd ${first}`]);
    expect(part(board, 'name').value).to.equal('<b>さくら</b> wasd');
    await clearSaves();
    finish(game, 30);
    await until(() => part(board, 'name').value === '');
  });

  it('enters a run once however often it ends, marks help, and takes no unranked run', async () => {
    const { game, board } = await setUp('size="3" seed="a"');
    playSome(game, Infinity);
    await until(() => rows(board).length === 1);
    game.undo();
    game.redo();
    await until(() => part(board, 'entry').querySelector('[aria-label="With undo or hints"]'));
    expect(rows(board)).to.have.length(1);
    game.board = '2 2 2/2 2 2/2 2 2';
    await game.ready;
    finish(game, 2);
    await sleep(300);
    expect(rows(board)).to.eql([]);
  });

  it('says so when `for` names something that is no game', async () => {
    const board = await mount('score-board', 'for="plain"', '<p id="plain"></p>');
    expect(board.heard('game-error')[0].message).to.contain(
      'for="plain": it must be the id of a game',
    );
  });

  it('plays an entry back on the game’s board', async () => {
    const { game, board } = await setUp();
    finish(game, 20);
    game.newGame();
    const { state } = game;
    await click(await until(() => part(board, 'watch')));
    await until(() => Number(part(game, 'scrubber')?.value) > 1);
    expect(game.state).to.equal(state);
  });

  it('follows a menu’s current game, from memory where storage is denied', async () => {
    denyStorage();
    const board = await mount('score-board', 'for="menu"');
    const menu = await mount('mode-menu', 'id="menu" sound="none"');
    await menu.select('2048');
    const ranking = [`1 Player ${finish(menu.currentGame, 20)}`];
    await shows(board, ranking);
    await menu.select('reversi');
    await shows(board, []);
    await menu.select('2048', { resume: true });
    await shows(board, ranking);
  });

  it('shows a host’s source loading, empty, failing and full', async () => {
    const { board } = await setUp('size="5"', 'limit="3"');
    const asked = [];
    board.source = {
      submit: async () => {},
      list: (query) => new Promise((resolve, reject) => asked.push({ query, resolve, reject })),
    };
    await says(board, 'Loading');
    await until(() => asked.length > 0);
    expect(asked[0].query).to.eql({ game: '2048', variant: 'size=5', seed: null, limit: 3 });
    asked.at(-1).reject(Error('offline'));
    await click(await until(() => part(board, 'retry')));
    asked.at(-1).resolve([]);
    await says(board, 'Finish a game');
    void board.refresh();
    asked.at(-1).resolve([{ name: '<img src=x>', score: 1200, time: '2020-02-03T12:00:00Z' }]);
    await shows(board, ['1 <img src=x> 1,200']);
    expect([textOf(part(board, 'entry').cells[3]), part(board, 'watch')]).to.eql([
      'Feb 3, 2020',
      null,
    ]);
  });

  it('keeps a score that could not be sent, and sends it once on a later visit', async () => {
    const { game, board, id } = await setUp();
    board.source = { list: async () => [], submit: () => Promise.reject(Error('offline')) };
    finish(game, 20);
    await says(board, 'will be sent later');
    board.remove();
    const sent = [];
    const later = await mount('score-board', `for="${id}"`);
    later.source = { list: async () => [], submit: async (submission) => sent.push(submission) };
    await until(() => sent.length > 0);
    await later.refresh();
    const { runId, replay } = game.heard('game-over')[0];
    const place = { game: '2048', variant: game.variant, seed: game.seed ?? null };
    expect(sent).to.eql([{ runId, name: '', replay, assisted: false, ...place }]);
  });
});
