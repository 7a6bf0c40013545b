// Takes each element through its screens, and finds there all that any release promised.
import { expect } from 'chai';
import { createGame } from '../../src/entries/generated/headless.ts';
import { games } from '../../tools/catalogue.js';
import { returnAt, setDate } from '../support/clock.js';
import { click, mount, part, press, replace, until } from '../support/elements.js';
import { playSome, playToEnd } from '../support/play.js';
import { serverAnswers } from '../support/server-answers.js';
import { isReleased, Witness } from './witness.js';

/** The attributes of a game that is quickly won, and the way to win it. */
const WINS = {
  2048: ['target="4" board="2 2 #/. . ./. . ."', (game) => game.play('left')],
  'race-2048': ['target="8" seed="a" choose="level"', (game) => playOwnSide(game)],
  'triple-tiles': ['', (game) => game.state.plan.forEach((pick) => game.play({ pick }))],
  reversi: [`position="-OX${'X'.repeat(61)} X" choose="level"`, (game) => game.play('a1')],
  'ball-pool': ['', importWonPool],
};

function playOwnSide(race) {
  while (!race.outcome) race.play(race.legalMoves()[0]);
}

async function importWonPool(pool) {
  const save = JSON.parse(await pool.exportSave());
  const state = { ...save.state, won: true };
  await pool.importSave(JSON.stringify({ ...save, state, origin: state, best: 4 }));
  pool.play({ drop: 100 });
}

/** Every game declares `next-level`, but only a win over an opponent shows it. */
const HAS_LEVELS = ['reversi', 'race-2048'];

const OWN_SCREENS = {
  async 'triple-tiles'(witness, won) {
    won.newGame();
    await won.ready;
    playSome(won, 1);
    part(won, 'new-game').click();
    await witness.waitFor(won, 'first-stage');
  },
  async reversi(witness) {
    const played = createGame('reversi', { seed: 'a', size: 6 });
    const game = await witness.mount(`size="6" moves="${playToEnd(played).join('')}"`);
    (await witness.waitFor(game, 'review')).click();
    await witness.waitFor(game, 'mistake');
  },
};

async function throughPanel(witness) {
  const game = await witness.mount('id="choosing" choose="undos time-limit" skin="fruit"');
  if (witness.missing.includes('part strip')) await witness.waitFor(game, 'strip');
  playSome(game, 1);
  await game.showSettings();
  await witness.waitFor(game, 'option');
  // A game is offered back once it is two choices away.
  for (const name of ['undos', 'timeLimit']) {
    const other = `[data-option=${name}] [part~=option][aria-pressed=false]`;
    await click(game.shadowRoot.querySelector(other));
    await game.ready;
    await witness.look(game);
  }
  await witness.waitFor(game, 'waiting');
  game.remove();
}

async function throughDaily(witness) {
  const open = () => witness.mount('id="daily" seed="daily" time-zone="UTC" attempts="1" share');
  setDate('2027-01-04T12:00Z');
  const left = await open();
  playSome(left, 1);
  left.remove();

  setDate('2027-01-05T12:00Z');
  const game = await open();
  await witness.waitFor(game, 'earlier');
  await click(part(game, 'today'));
  playSome(game, 1);
  game.end();
  await witness.waitFor(game, 'streak');
  replace(navigator, 'share', async () => {});
  await click(await witness.waitFor(game, 'share'));
  await game.showHelp();
  await witness.waitFor(game, 'statistics');
  await click(part(game, 'done'));
  returnAt('2027-01-06T12:00Z');
  await until(() => game.heard('game-day').length > 0);
  game.remove();
}

async function throughCampaign(witness, id) {
  const answers = serverAnswers();
  const options = { timeLimit: 600 };
  Object.assign(answers['/v1/boards/a'], { game: id, options });
  Object.assign(answers['/v1/boards/a/runs'].options, options);
  replace(window, 'fetch', async (url) => {
    const answer = answers[new URL(url).pathname.replace(`/${id}`, '')];
    return answer ? Response.json(answer) : Promise.reject(TypeError('No network.'));
  });
  const away = await witness.mount('no-save server="/v1/boards/away"');
  await click(await witness.waitFor(away, 'practice'));
  await witness.waitFor(away, 'notice');
  away.remove();

  const game = await witness.mount(`no-save server="/${id}/v1/boards/a"`);
  await click(await witness.waitFor(game, 'start'));
  await until(() => game.attemptsLeft === 2 && !part(game, 'dialog'));
  playSome(game, 1);
  game.end();
  for (const name of ['rank', 'reward', 'name']) await witness.waitFor(game, name);
}

describe('all that was released is there', () => {
  for (const { id, tag } of games.filter(({ tag }) => isReleased(tag))) {
    it(`in <${tag}>`, async function () {
      this.timeout(60_000);
      const witness = new Witness(tag);
      const early = document.createElement(tag);
      document.body.append(early);
      early.performUpdate();
      witness.glance(early);
      early.remove();

      const game = await witness.mount('no-save seed="a" undos="3" keys="bad"');
      game.focus();
      await press('ArrowUp');
      // A quick search is over between two looks, so each state is looked at as it is set.
      const { add } = CustomStateSet.prototype;
      const restore = replace(CustomStateSet.prototype, 'add', function (state) {
        add.call(this, state);
        witness.glance(game);
      });
      await game.hint?.();
      restore();
      await witness.look(game);
      playSome(game, 1);
      for (const step of ['pause', 'resume', 'end']) {
        game[step]();
        await witness.look(game);
      }
      await game.watch(game.replay());
      await witness.look(game);

      const [attributes, win] = WINS[id];
      const won = await witness.mount(`no-save ${attributes}`);
      await win(won);
      await witness.look(won);
      await OWN_SCREENS[id]?.(witness, won);
      for (const tour of [throughPanel, throughDaily, throughCampaign]) await tour(witness, id);
      expect(witness.missing).to.eql(HAS_LEVELS.includes(id) ? [] : ['part next-level']);
    });
  }

  it('in <mode-menu>', async () => {
    const witness = new Witness('mode-menu');
    const menu = await witness.mount('no-save keys="bad"');
    part(menu, 'about').click();
    await witness.waitFor(menu, 'back');
    menu.showMenu();
    await witness.waitFor(menu, 'card');
    await menu.select('2048');

    const hub = await witness.mount('no-save seed="daily" games="2048"');
    await hub.select('2048');
    playSome(hub.currentGame, 1);
    hub.currentGame.end();
    hub.showMenu();
    for (const name of ['done', 'streak']) await witness.waitFor(hub, name);
    expect(witness.missing).to.eql([]);
  });

  it('in <score-board>', async () => {
    const witness = new Witness('score-board');
    const game = await mount('game-2048', 'id="followed" no-save style="height: 300px"');
    const board = await witness.mount('for="followed" limit="bad"');
    playSome(game, 20);
    game.end();
    for (const name of ['name', 'entry']) await witness.waitFor(board, name);
    board.source = { list: async () => [], submit: async () => ({ rank: 3, total: 9 }) };
    game.newGame();
    playSome(game, 20);
    game.end();
    await click(await witness.waitFor(board, 'save'));
    await witness.waitFor(board, 'rank');
    expect(witness.missing).to.eql([]);
  });

  it('in <game-stats>', async () => {
    const witness = new Witness('game-stats');
    const game = await mount('game-2048', 'id="counted" no-save seed="daily"');
    const stats = await witness.mount('for="counted" archive theme="bad"');
    playSome(game, 20);
    game.end();
    await witness.waitFor(stats, 'chart');
    expect(witness.missing).to.eql([]);
  });
});
