// What a board's rewards, entry form, puzzles and weeks look like to a player.
import { beforeEach, expect, it } from 'vitest';
import { useDevices } from './support/devices.js';
import { sharedServer } from './support/serve.js';

const small = { game: '2048', options: { size: 3 } };
const server = sharedServer('SQLite', {
  origins: ['*'],
  boards: {
    bakery: {
      ...small,
      attempts: 1,
      rewards: [
        { score: 1, label: 'A <b>bun</b>', codes: ['BUN-1'] },
        { score: 4, label: 'A loaf', codes: ['LOAF-1'] },
        { score: 900_000, label: 'A cake', codes: ['CAKE-1'] },
      ],
      entry: [
        { name: 'email', label: 'Your email', type: 'email', required: true },
        { name: 'terms', label: 'I accept the terms', type: 'checkbox', required: true },
      ],
    },
    stall: {
      ...small,
      rewards: [
        { score: 1, label: 'A roll', codes: ['ROLL-1', 'ROLL-2', 'ROLL-3'] },
        { score: 4, label: 'A tart', codes: ['TART-1'] },
      ],
      entry: [
        { name: 'email', label: 'Your email', type: 'email', required: true },
        { name: 'terms', label: 'I accept the terms', type: 'checkbox', required: true },
      ],
    },
    sudoku: {
      game: 'sudoku',
      options: {
        puzzle: '..4678912672195348198342567859761423426853791713924856961537284287419635345286179',
      },
      rewards: [{ score: 300_000, label: 'A pencil', codes: ['PEN-1'] }],
    },
    ending: { ...small, seed: 'daily', attempts: 1, closes: '2027-01-14' },
    weekly: {
      game: '2048',
      seed: 'daily',
      every: 'week',
      opens: '2027-01-11',
      attempts: 1,
      puzzles: { '2027-01-11': { board: '2|2|X\n0|64|0\n0|0|8' } },
    },
  },
});
const { open, travelTo } = useDevices();

const visit = (board) =>
  open(`<game-2048 id="g" first-day="2027-01-04" server="${server.url}/v1/boards/${board}"></game-2048>
    <game-stats for="g" archive></game-stats>`);

async function enter(user, email) {
  await user.page.type('#g >>> [name=email]', email);
  await user.press('#g >>> [name=terms]');
}

beforeEach(() => travelTo('2027-01-12T12:00Z'));

it('a campaign shows its rewards, asks its form once, and gives codes that can be copied', async () => {
  const user = await visit('bakery');
  await user.says(/Score 1: A <b>bun<\/b>.*Score 900,000: A cake.*Your email/);
  await user.choose('start');
  await user.says('Please check this answer: Your email');
  await user.until('game.shadowRoot.activeElement.name === "email"');
  expect(user.page.requests.filter((url) => url.endsWith('/runs'))).toEqual([]);
  await enter(user, 'Pat.Player@example.com');
  expect(await user.read('game.paused')).toBe(false);
  await user.start();
  await user.finish();
  await user.says(/A <b>bun<\/b> BUN-1.*A loaf LOAF-1/);
  expect(await user.read('heard.at(-1)')).toMatchObject({
    reward: 'LOAF-1',
    rewards: [{ code: 'BUN-1' }, { label: 'A loaf', code: 'LOAF-1' }],
  });
  await user.read('navigator.clipboard.writeText = async (text) => (window.copied = text)');
  await user.choose('copy');
  await user.until('window.copied === "BUN-1"');

  await travelTo('2027-01-13T12:00Z');
  await user.reload();
  await user.choose('new-game');
  await user.says(/^[^@]*A cake.*BUN-1/);
  expect(await user.page.$('#g >>> [part=entry]')).toBeNull();
  await user.start();

  const again = await visit('bakery');
  await enter(again, 'pat.player@EXAMPLE.com');
  await again.page.type('#g >>> [name=email]', '\n');
  await again.says('No attempts left today');
  expect((await again.texts('#g >>> [part=dialog]')).join()).not.toContain('BUN-1');
});

it('a result names the reward that has run out, and says when an address has had its codes', async () => {
  async function playAs(email) {
    const user = await visit('stall');
    await enter(user, email);
    await user.start();
    await user.finish();
    return user;
  }
  const words = async (user) => (await user.texts('#g >>> [part=dialog]')).join();

  const anna = await playAs('anna@example.com');
  await anna.says(/ROLL-1.*TART-1/);
  expect(await words(anna)).not.toMatch(/Run out|No rewards|already/);

  const ben = await playAs('ben@example.com');
  await ben.says(/A roll ROLL-2 Run out for now: A tart/);
  expect(await words(ben)).not.toContain('No rewards');

  const again = await playAs('ANNA@example.com');
  const told = 'This email address has had its code already (A roll, A tart).';
  await again.says(/ of 3/);
  await again.says(told);
  expect(await words(again)).not.toMatch(/ROLL|TART|Run out|No rewards/);
  await again.choose('new-game');
  await again.page.waitForSelector('#g >>> .dialog [part~=start]', { visible: true });
  await again.says(told);
  expect(await words(again)).not.toContain('Score 1');

  const last = await playAs('cy@example.com');
  await last.says(/ROLL-3 Run out for now: A tart/);
  await last.choose('new-game');
  await last.page.waitForSelector('#g >>> .dialog [part~=start]', { visible: true });
  await last.says('ROLL-3');
  expect(await words(last)).not.toContain('No rewards');
  await (await playAs('di@example.com')).says(/ of 5.*No rewards are available/);
});

it('a weekly puzzle lasts its week, keeps a streak of weeks, and goes into the archive', async () => {
  const user = await visit('weekly');
  await user.says('1 attempt left this week');
  await user.start();
  const puzzle = await user.read('game.state');
  expect([puzzle.board[1][1], await user.read('game.dayNumber')]).toEqual([64, 2]);
  await user.finish();
  await travelTo('2027-01-14T12:00Z');
  await user.reload();
  await user.says(/1st of 1 1-week streak No attempts left this week Next game in [34] days/);

  await travelTo('2027-01-18T12:00Z');
  await user.comeBack();
  await user.start();
  expect(await user.read('[game.state.board.length, game.dayNumber]')).toEqual([4, 3]);
  await user.finish();
  await user.says('2-week streak');

  const other = await visit('weekly');
  await other.press('game-stats >>> [value="2027-01-13"]');
  await other.shows('#g >>> [part=day]', '#2 · Archive');
  await other.start();
  expect(await other.read('game.state')).toEqual(puzzle);
  await other.press('game-stats >>> [value="2027-01-05"]');
  await other.choose('start');
  await other.says('There was no game on that day');
  expect(await other.choices()).toEqual(['Today’s game']);
});

it('a sudoku is ranked by the server’s time, which no pause stops, and is the same on a second visit', async () => {
  const user =
    await open(`<game-sudoku id="g" server="${server.url}/v1/boards/sudoku"></game-sudoku>
    <score-board id="list" for="g"></score-board><game-stats for="g"></game-stats>`);
  await user.says('Time ≤ 5:00: A pencil');
  await user.start();
  expect(await user.page.$('#g >>> :is([part~=pause], [part~=hint])')).toBeNull();
  expect(await user.read('game.hint()')).toBeNull();
  await user.read('game.pause()');
  await travelTo('2027-01-12T12:03:10Z');
  await user.read(
    `game.resume(); for (const [cell, digit] of [[0, 5], [1, 3]]) game.play({ cell, digit })`,
  );
  await user.says(/3:[01]\d.*1st of 1.*PEN-1/);
  const { score } = await user.read('heard.at(-1)');
  const time = `3:${String(Math.ceil(score / 1000) - 180).padStart(2, '0')}`;
  await user.reload();
  for (const place of ['#g >>> .figure', '#list >>> [part~=own]', 'game-stats >>> [part~=best]'])
    await user.shows(place, time);
});

it('no next game is promised on a board’s last day, or after it', async () => {
  const user = await visit('ending');
  const countdowns = async () => (await user.texts('pierce/[part=countdown]')).filter(Boolean);
  for (const [day, count] of [
    ['12', 2],
    ['13', 0],
  ]) {
    await travelTo(`2027-01-${day}T12:00Z`);
    await user.comeBack();
    await user.start();
    await user.finish();
    await user.says(/1st of 1.*No attempts left today/);
    await expect.poll(countdowns, { timeout: 20_000 }).toHaveLength(count);
  }
  await travelTo('2027-01-14T12:00Z');
  await user.comeBack();
  await user.says('This game has closed');
  expect(await countdowns()).toEqual([]);
});

it('a run that is in no list asks for no name', async () => {
  const user = await open(
    `<game-sudoku id="g" server="${server.url}/v1/boards/sudoku"></game-sudoku>`,
  );
  await user.start();
  await user.read('game.play({ cell: 0, digit: 5 }); game.end()');
  await user.until('heard.some(({ type }) => type === "game-result")');
  await user.says('Play again');
  expect(await user.page.$('#g >>> [part~=name]')).toBeNull();
});

it('a menu’s button is as wide as the result’s own, beside a small final board', async () => {
  const user = await open(
    `<mode-menu id="hub"><game-2048 id="g" server="${server.url}/v1/boards/ending"></game-2048></mode-menu>`,
    { viewport: { width: 390, height: 800 } },
  );
  await user.read('hub.select(game)');
  await user.start();
  await user.finish();
  await user.page.waitForSelector('#g >>> .has-berth', { visible: true });
  const widthOf = (selector) => user.page.$eval(selector, ({ offsetWidth }) => offsetWidth);
  expect(await widthOf('#g > [slot=over]')).toBe(await widthOf('#g >>> .ask'));
});
