import { expect } from 'chai';
import { sendKeys } from '@web/test-runner-commands';
import { deleteRecord, recordsOfKind } from '../support/database.js';
import { add, click, mount, part, parts, press } from '../support/elements.js';
import { replace, textOf, until } from '../support/elements.js';
import { playSome } from '../support/play.js';

let made = 0;

/** A source that takes everything, unless `answer` does otherwise. */
function server(answer = () => {}) {
  const source = {
    sent: [],
    entries: [],
    answer,
    list: async () => source.entries,
    async submit(submission) {
      source.sent.push(submission);
      return source.answer(submission);
    },
  };
  return source;
}

async function boardFor(game, source) {
  const board = await mount('score-board', `for="${game.id}"`);
  board.source = source;
  await board.updateComplete;
  return board;
}

const gameOf = (tag = 'game-2048', attributes = '') =>
  mount(tag, `id="sender-${made++}" sound="none" ${attributes}`);

function finish(game) {
  game.newGame();
  playSome(game, 20);
  game.end();
}

const words = (board) => textOf(part(board, 'panel'));
const says = (board, wanted) => until(() => words(board).includes(wanted));
const offline = () => Promise.reject(Error('offline'));
const never = () => new Promise(() => {});
const fieldIn = (game) => game.querySelector('[slot=ranking]')?.shadowRoot.querySelector('input');

/** Holds the page's ten-second timers, and gives the way to let them run out. */
function holdDeadlines() {
  const held = [];
  const { setTimeout } = window;
  replace(window, 'setTimeout', (call, ms) =>
    ms === 10_000 ? void held.push(call) : setTimeout(call, ms),
  );
  return () => held.splice(0).forEach((call) => call());
}

async function clearStage(game) {
  await game.ready;
  while (!game.outcome) game.play(await game.hint());
}

describe('a score on its way to a host’s source', () => {
  it('goes for each stage of a campaign that moves on at once', async () => {
    const game = await gameOf('triple-tiles', 'seed="a"');
    const source = server();
    await boardFor(game, source);
    game.addEventListener('game-over', () => game.newGame());
    for (const count of [1, 2]) {
      await game.ready;
      while (game.heard('game-over').length < count) game.play(await game.hint());
    }
    await until(() => source.sent.length === 2);
    expect(source.sent.map(({ replay }) => replay.options.level)).to.have.members([1, 2]);
  });

  it('goes after a failure, though the next stage or another seed is on by then', async () => {
    const game = await gameOf('triple-tiles', 'seed="a"');
    const board = await boardFor(game, server(offline));
    await clearStage(game);
    await says(board, 'will be sent later');
    board.remove();
    game.newGame();
    await Object.assign(game, { seed: 'b' }).ready;
    const source = server();
    await boardFor(game, source);
    await until(() => source.sent.length > 0);
    expect(source.sent[0].runId).to.equal(game.heard('game-over')[0].runId);
  });

  it('goes when the network returns', async () => {
    const game = await gameOf();
    const source = server(offline);
    const board = await boardFor(game, source);
    finish(game);
    await says(board, 'will be sent later');
    source.answer = () => {};
    dispatchEvent(new Event('online'));
    await until(() => !words(board).includes('will be sent later'));
    expect(await recordsOfKind('unsent')).to.eql([]);
  });

  it('is not held up by one that hangs, whose late answer still counts', async () => {
    const runOut = holdDeadlines();
    const game = await gameOf();
    const late = Promise.withResolvers();
    const source = server(() => (source.sent.length === 1 ? late.promise : undefined));
    const board = await boardFor(game, source);
    finish(game);
    await until(() => source.sent.length === 1);
    runOut();
    await says(board, 'will be sent later');
    late.resolve();
    await until(() => !words(board).includes('will be sent later'));

    source.answer = never;
    for (const count of [2, 3]) {
      finish(game);
      await until(() => source.sent.length === count);
    }
  });

  it('is no longer said to wait once another tab has sent it', async () => {
    const game = await gameOf();
    const board = await boardFor(game, server(offline));
    finish(game);
    await says(board, 'will be sent later');
    await board.refresh();
    for (const [key] of await recordsOfKind('unsent')) await deleteRecord(key);
    await click(part(board, 'retry'));
    await until(() => !words(board).includes('will be sent later'));
  });

  it('goes to each of two boards’ sources, though one of them is down', async () => {
    const game = await gameOf();
    const [up, down] = [server(), server(offline)];
    await boardFor(game, up);
    const second = await boardFor(game, down);
    finish(game);
    await says(second, 'will be sent later');
    await until(() => up.sent.length > 0);
    Object.assign(down, { sent: [], answer() {} });
    await second.refresh();
    expect([up.sent.length, down.sent.length]).to.eql([1, 1]);
  });

  it('goes once, though an equal source is assigned at each render', async () => {
    const game = await gameOf();
    const slow = Promise.withResolvers();
    const source = server(() => slow.promise);
    const board = await boardFor(game, { ...source });
    finish(game);
    await until(() => source.sent.length > 0);
    for (let render = 0; render < 3; render++)
      await Object.assign(board, { source: { ...source } }).updateComplete;
    slow.resolve();
    await board.refresh();
    expect(source.sent).to.have.length(1);
  });

  it('asks no name if it is refused, in either way', async () => {
    const game = await gameOf();
    const source = server();
    const board = await boardFor(game, source);
    for (const [index, answer] of [undefined, { refused: true }].entries()) {
      source.answer = () => answer;
      finish(game);
      await until(() => source.sent.length > index);
      await board.refresh();
      await board.updateComplete;
      expect([part(board, 'name'), fieldIn(game)]).to.eql([null, undefined]);
    }
    await says(board, 'not accepted');
  });
});

describe('a score board', () => {
  it('offers to try again when its list hangs', async () => {
    const runOut = holdDeadlines();
    const source = { ...server(), list: never };
    const board = await boardFor(await gameOf(), source);
    await until(() => (runOut(), part(board, 'retry')));
    source.list = async () => [{ name: 'Ada', score: 8 }];
    await click(part(board, 'retry'));
    await says(board, 'Ada');
  });

  it('takes scores where a BroadcastChannel is refused', async () => {
    replace(window, 'BroadcastChannel', function () {
      throw new DOMException('The operation is insecure.', 'SecurityError');
    });
    const game = await gameOf();
    const board = await boardFor(game);
    finish(game);
    await until(() => parts(board, 'entry').length === 1);
  });

  it('asks for the name in the result, where only a plain Enter gives it', async () => {
    const game = await gameOf('game-2048', 'keys="page" style="height:480px"');
    const board = await boardFor(game);
    finish(game);
    const { state } = game;
    const field = await until(() => fieldIn(game));
    await click(field);
    await sendKeys({ type: 'pud rzx' });
    await press('Backspace', 'ArrowLeft');
    // Safari's Enter that confirms a conversion.
    field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', keyCode: 229 }));
    await board.updateComplete;
    expect(fieldIn(game)).to.equal(field);
    await press('Enter');
    await says(board, 'pud rz');
    expect([game.state, game.paused, fieldIn(game)]).to.eql([state, false, undefined]);
    expect(part(game, 'dialog').matches(':focus-within')).to.equal(true);
  });

  it('does not ask in an unranked result about the run before it', async () => {
    const game = await gameOf('race-2048', 'seed="a"');
    const board = await boardFor(game);
    for (const move of ['left', 'up', 'right', 'down', 'left', 'up', 'right', 'down'])
      game.play(move);
    game.end();
    await until(() => fieldIn(game));
    game.newGame();
    for (const rival of ['left', 'right']) game.play({ rival });
    game.end();
    await board.refresh();
    await board.updateComplete;
    expect(fieldIn(game)).to.equal(undefined);
  });

  it('never makes a result scroll', async () => {
    const box = add(`<mode-menu id="low" lang="de" sound="none" no-save></mode-menu>
      <score-board for="low" lang="de"></score-board>`);
    const menu = box.firstElementChild;
    const scrolling = [];
    for (const id of ['2048', 'reversi', 'race-2048', 'triple-tiles']) {
      await menu.select(id);
      const game = menu.currentGame;
      for (let turn = 0; turn < 2000 && !game.outcome; turn++)
        game.play(['d3', 'left', 'up', 'right', 'down'][turn % 5]);
      if (id === 'triple-tiles') await clearStage(game);
      game.end();
      await until(() => fieldIn(game));
      for (const width of [320, 568])
        for (const height of [280, 330, 350, 380, 440]) {
          menu.style.cssText = `width:${width}px;height:${height}px`;
          const { scrollHeight, clientHeight } = part(game, 'dialog');
          if (scrollHeight > clientHeight && fieldIn(game).offsetHeight > 0)
            scrolling.push(`${id} ${width}x${height}`);
        }
    }
    expect(scrolling.join()).to.equal('');
  });

  it('beside a menu, names the game last played after a reload, and can show it', async () => {
    const markup =
      '<mode-menu id="again" sound="none"></mode-menu><score-board for="again"></score-board>';
    const first = add(markup);
    await first.firstElementChild.select('2048');
    finish(first.firstElementChild.currentGame);
    await until(() => part(first.lastElementChild, 'entry'));
    first.remove();
    const [menu, board] = add(markup).children;
    await board.ready;
    await until(() => part(board, 'entry'));
    await says(board, 'Best games 2048');
    await click(part(board, 'watch'));
    await until(() => menu.currentGame && part(menu.currentGame, 'scrubber')?.offsetWidth);
  });
});

describe('a source’s answer', () => {
  const shownIn = (game) => textOf(game.querySelector('[slot=ranking]')?.shadowRoot ?? game);

  it('gives a rank, and a refused name is asked again and not remembered', async () => {
    const game = await gameOf();
    const source = server(({ name }) =>
      name === 'Rude' ? { refused: 'name', message: '<b>Not that</b>' } : { rank: 12, total: 340 },
    );
    await boardFor(game, source);
    finish(game);
    await until(() => shownIn(game).includes('12th of 340'));
    await click(fieldIn(game));
    await sendKeys({ type: 'Rude' });
    await press('Enter');
    await until(() => source.sent.length === 3 && shownIn(game).includes('<b>Not that</b>'));
    finish(game);
    await until(() => source.sent.length === 4);
    expect(source.sent.map(({ name }) => name)).to.eql(['', 'Rude', '', '']);
  });

  it('can refuse a score in its own words', async () => {
    const game = await gameOf();
    const board = await boardFor(
      game,
      server(() => ({ refused: 'score', message: 'Too good' })),
    );
    finish(game);
    await says(board, 'Too good');
    expect(await recordsOfKind('unsent')).to.eql([]);
  });
});
