// A daily and a campaign are the same game in this browser and on a server's board.
import { beforeEach, describe, expect, it } from 'vitest';
import { useDevices } from './support/devices.js';
import { sharedServer } from './support/serve.js';

const small = { game: '2048', options: { size: 3 } };
const server = sharedServer('SQLite', {
  origins: ['*'],
  limits: { playersPerAddress: 1000 },
  boards: {
    daily: { ...small, seed: 'daily', attempts: 1 },
    endless: { ...small, seed: 'daily' },
    campaign: { ...small, attempts: 2 },
    timed: { game: '2048', options: { size: 3, timeLimit: 1 }, attempts: 1 },
    reversi: { game: 'reversi', options: { size: 6, level: 5 }, seed: 'daily', attempts: 2 },
  },
});
const { open, travelTo } = useDevices();

const IN_BROWSER = {
  daily: 'size="3" seed="daily" attempts="1"',
  endless: 'size="3" seed="daily"',
  campaign: 'size="3" attempts="2"',
  timed: 'size="3" time-limit="1" attempts="1"',
  reversi: 'seed="daily" size="6" level="5" attempts="2"',
};
const HOMES = {
  'this browser': (board) => `start-screen undos="0" ${IN_BROWSER[board]}`,
  'a server': (board) => `server="${server.url}/v1/boards/${board}"`,
};

beforeEach(() => travelTo('2027-01-12T12:00Z'));

describe.each(Object.entries(HOMES))('at home in %s', (_, attributesOf) => {
  const pageOf = (board) =>
    open(`<game-2048 id="g" first-day="2027-01-01" share ${attributesOf(board)}></game-2048>
      <game-stats for="g" archive></game-stats>`);

  async function play(user) {
    await user.start();
    const score = await user.finish();
    await user.says(/^(?!.*Sending).*(streak|ttempts? left)/);
    return score;
  }

  it('a daily has one attempt, a result that stays, and a streak that a missed day ends', async () => {
    const user = await pageOf('daily');
    await user.says('1 attempt left today');
    expect(await user.read('[game.dayNumber, game.attemptsLeft]')).toEqual([12, 1]);
    const score = await play(user);
    await user.reload();
    await user.says(/1-day streak.*No attempts left today.*Next game in 11:5\d:\d\d/);
    expect(await user.choices()).toEqual(['Share']);
    expect(await user.read('game.newGame(); [game.status, game.best]')).toEqual(['over', score]);
    expect(await user.read('game.shareText()')).toMatch(/^2048 #12\n.*\n🔥 1-day streak\n/);

    await travelTo('2027-01-13T00:01Z');
    await user.comeBack();
    await user.says('1 attempt left today');
    expect(await user.read('heard.filter(({ type }) => type === "game-day")')).toMatchObject([
      { day: '2027-01-13', number: 13 },
    ]);
    await play(user);
    await user.says('2-day streak');
    await travelTo('2027-01-15T09:00Z');
    await user.reload();
    expect(await user.read('game.stats()')).toMatchObject({
      played: 2,
      streak: 0,
      longestStreak: 2,
    });
  });

  it('a game across midnight keeps the streak, counts for its own day and leads on', async () => {
    const user = await pageOf('daily');
    await play(user);
    await travelTo('2027-01-13T23:58Z');
    await user.reload();
    await user.start();
    await user.move(2);
    await travelTo('2027-01-14T00:01Z');
    await user.comeBack();
    await user.until('heard.some(({ type }) => type === "game-day")');
    expect(await user.read('[game.dayNumber, game.attemptsLeft]')).toEqual([13, 1]);
    expect((await user.read('game.stats()')).streak).toBe(1);
    await user.finish();
    await user.says('2-day streak');
    await user.choose('today');
    await user.says('1 attempt left today');
    expect(await user.read('game.dayNumber')).toBe(14);
  });

  it('yesterday’s unfinished game is offered, and stays within reach once it is passed over', async () => {
    await travelTo('2027-01-12T23:00Z');
    const user = await pageOf('daily');
    await user.start();
    const state = await user.move(3);
    await travelTo('2027-01-13T00:30Z');
    await user.reload();
    await user.says('It still counts for January 12.');
    await user.choose('today');
    await play(user);
    await user.reload();
    await user.choose('earlier');
    await user.until('game.dayNumber === 12 && game.state && game.status === "playing"');
    expect(await user.read('game.state')).toEqual(state);
    await user.finish();
    await user.says('2-day streak');
    expect(await user.choices()).toEqual(['Today’s game', 'Share']);
  });

  it('the archive deals a day as it was, and leaves its real score, the attempts and the streak', async () => {
    const user = await pageOf('endless');
    await user.start();
    const dealt = await user.read('game.state');
    const score = await user.read('game.play(game.legalMoves()[0]); game.end(); game.score');
    await user.says('1-day streak');
    await travelTo('2027-01-13T12:00Z');
    await user.reload();
    await user.press('game-stats >>> [value="2027-01-12"]');
    await user.shows('#g >>> [part=day]', '#12 · Archive');
    await user.choose('new-game');
    await user.start();
    expect(await user.read('game.state')).toEqual(dealt);
    expect(await user.finish()).toBeGreaterThan(score);
    expect(await user.read('game.stats()')).toMatchObject({
      streak: 1,
      best: score,
      days: [{ day: '2027-01-12', played: 2, best: score, ranked: true }],
    });
    expect(await user.read('game.shareText()')).toContain('archive');
    await user.choose('today');
    await user.shows('#g >>> [part=day]', /^#13$/);
  });

  it('a campaign counts its attempts down, says when they are gone, and has new ones tomorrow', async () => {
    const user = await pageOf('campaign');
    await user.says('2 attempts left today');
    await play(user);
    await user.says('1 attempt left today');
    await user.choose('new-game');
    await play(user);
    await user.says(/No attempts left today.*Next game in/);
    expect(await user.choices()).toEqual(['Share']);
    await travelTo('2027-01-13T00:00:01Z');
    await user.comeBack();
    await user.says('2 attempts left today');
    expect(await user.choices()).toEqual(['Play again', 'Share']);
  });

  it('a clock ends a run that then counts, and is not spoken of where no run can be had', async () => {
    const user = await pageOf('timed');
    await user.says('0:01 on the clock');
    await user.start();
    await user.move();
    await user.says(/Time.*No attempts left today/);
    await expect.poll(async () => (await user.read('game.stats()')).played).toBe(1);
    expect((await user.texts('#g >>> [part=dialog]')).join()).not.toContain('on the clock');
  });

  it('a hub opens on cards that tell of today, and lead to an unfinished game', async () => {
    const user = await open(`<mode-menu id="hub" seed="daily" first-day="2027-01-01">
        <game-2048 id="g" ${attributesOf('daily')}></game-2048>
        <game-reversi id="r" ${attributesOf('reversi')}></game-reversi>
      </mode-menu><game-stats for="hub" archive></game-stats>`);
    const card = (place) => `#hub >>> [part=card]:nth-child(${place})`;
    const toCards = () => user.read('hub.showMenu()');
    await user.press(`${card(1)} [part~=new-game]`);
    const score = await play(user);
    await toCards();
    await user.shows(card(1), new RegExp(`Done: ${score} 1-day streak .*See result$`));

    // A loss has no tick, and a game under way is not done. The computer need not keep a person's pace.
    await user.press(`${card(2)} [part~=new-game]`);
    await user.start('#r');
    await user.read(`window.wait = setTimeout; window.setTimeout = (then, ms) => wait(then, ms < 900 ? 0 : ms);
      window.playing = setInterval(() => r.play(r.legalMoves()[0]), 5)`);
    await user.says(/streak.*1 attempt left/, '#r');
    expect(await user.read('clearInterval(playing); setTimeout = wait; r.outcome')).toBe('lost');
    await toCards();
    await user.shows(`${card(2)} [part=done]`, /^Not won: \d+$/);
    expect(await user.page.$(`${card(2)} [part=done] svg`)).toBeNull();
    await user.press(`${card(2)} [part~=continue]`);
    await user.choose('new-game', '#r');
    await user.start('#r');
    await toCards();
    await user.shows(card(2), /Continue$/);
    expect(await user.texts(`${card(2)} [part=done]`)).toEqual([]);

    await travelTo('2027-01-13T23:58Z');
    await user.comeBack();
    await user.shows(card(1), /1-day streak .*Play$/);
    await user.press(`${card(1)} [part~=new-game]`);
    await user.start();
    await user.move();
    await travelTo('2027-01-14T00:01Z');
    await user.comeBack();
    await toCards();
    await user.shows(card(1), /1-day streak .*Play Finish #13$/);
    await user.press(`${card(1)} [part~=earlier]`);
    await user.until('game.dayNumber === 13 && game.state && game.status === "playing"');
    await user.finish();
    await user.says('2-day streak');
    await toCards();
    await user.shows(card(1), /2-day streak .*Play$/);
  });
});
