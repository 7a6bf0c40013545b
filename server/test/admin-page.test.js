import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { createGame } from '../../lib/headless.js';
import { unguarded } from '../../test/support/site.js';
import { chromiumOptions } from '../../tools/browser.js';
import { ADMIN_TOKEN } from './support/client.js';
import { openDesk, openTab, SEEN } from './support/desk.js';
import { play } from './support/plays.js';
import { startReceiver, WEBHOOK_SECRET } from './support/receiver.js';
import { newDatabase, newFolder } from './support/scratch.js';
import { serve, sharedServer } from './support/serve.js';

const MARKUP = '<img src=x onerror=a()>';
const SOON = { timeout: 30_000 };
const small = { game: '2048', options: { size: 3 } };

const server = sharedServer('SQLite', { boards: { fixed: { ...small, title: 'From a file' } } });
const settingsOf = async (name) => (await server.admin('GET', `boards/${name}`)).body.settings;

let browser, downloadPath;
beforeAll(async () => {
  downloadPath = newFolder();
  const downloadBehavior = { policy: 'allow', downloadPath };
  browser = await puppeteer.launch({ ...chromiumOptions(), downloadBehavior });
});
afterAll(() => browser?.close());

it('takes a careless owner from the printed link to a live campaign that gives a code', async () => {
  const { page, press, fill, shows, valueOf } = await openDesk(browser, server);
  expect(page.url()).toBe(`${server.url}/admin`);
  await press('New campaign');
  await fill('title', 'Bäcker’s Big Bake!');
  await press('2048');
  await fill('options.timeLimit', 'soon');
  await press('Publish');
  await shows('It must be seconds, or a time such as 1:30.');
  await fill('options.timeLimit', '');
  await press('More rules');
  await fill('options.size', '3');
  await fill('rewards.0.label', 'A free bun');
  await fill('rewards.0.score', '4');
  await page.select('#timeZone', 'Asia/Tokyo');
  await page.focus('#closes >>> input');
  await page.keyboard.type('02022090');
  await page.reload();
  expect(await valueOf('rewards.0.label')).toBe('A free bun');

  const preview = await page.waitForSelector('desk-preview game-2048[size="3"]:defined');
  await preview.evaluate(async (game) => {
    await game.ready;
    while (game.play(game.legalMoves()[0]));
  });
  await page.setOfflineMode(true);
  await press('Publish');
  await shows('The server cannot be reached.');
  await page.setOfflineMode(false);
  await press('Publish', { count: 2 });

  await shows('There are no codes yet');
  const sheet = join(newFolder(), 'codes.txt');
  writeFileSync(sheet, '\ufeffNr\tCode\r\n1\t000123\r\n\r\n2\t000124\r\n', 'utf16le');
  await (await page.$('[type=file]')).uploadFile(sheet);
  await shows('2 codes read, from 000123 to 000124.');
  await press('Add 2 codes', { count: 2 });
  await shows('2 left');
  const { boards } = (await server.admin('GET', 'boards')).body;
  expect(boards.filter(({ name }) => name.startsWith('backers'))).toMatchObject([
    { name: 'backers-big-bake', closes: '2090-02-02T15:00:00.000Z', playsToday: 0 },
  ]);

  const link = await page.$eval('.link code', (code) => code.textContent);
  const player = await openTab(browser, link, 390);
  const start = await player.page.waitForSelector('game-2048 >>> [part~=start]', SEEN);
  await unguarded(player.page);
  await start.click();
  await player.page.waitForFunction(() => {
    const game = document.getElementById('game');
    while (game.play(game.legalMoves()[0]));
    return game.outcome;
  });
  await player.page.waitForSelector('game-2048 >>> ::-p-text(000123)', SEEN);
  await player.expectSound();
});

it('writes a frame, tags and a shortcode, which can wait until they are in sight', async () => {
  const look = { accent: '#b93c1a' };
  await server.admin('PUT', 'boards/buns', { ...small, title: 'Buns [new]', look });
  const desk = await openDesk(browser, server, '#/boards/buns/share');
  await desk.shows(
    '[arcade game="2048" leaderboard="buns" label="Buns &#091;new&#093;" arcade-accent="#b93c1a" score-board]',
  );
  const lazy = async () =>
    (await desk.page.evaluate('document.body.innerText')).match(
      /(?<=<|^\[)[\w-]+(?= [^<\n]*loading="lazy")/gm,
    );
  expect(await lazy()).toBe(null);
  // At the window's foot, where the focus would scroll a control from under the pointer.
  await desk.page.$eval('#lazy-frame', (one) =>
    scrollBy(0, one.getBoundingClientRect().bottom - innerHeight),
  );
  await desk.page.locator('#lazy-frame >>> [part~=control]').click();
  await expect
    .poll(lazy, { timeout: 20_000 })
    .toEqual(['iframe', 'game-2048', 'score-board', 'arcade']);
});

it('warns before the lists start afresh, and lets no editor overwrite another', async () => {
  await server.admin('PUT', 'boards/shared', { ...small, title: 'Shared', attempts: 3 });
  await (await server.newPlayer()).finish('shared');
  const one = await openDesk(browser, server, '#/boards/shared/settings');
  await one.fill('title', 'Mine');
  await one.fill('options.timeLimit', '1:30');
  await one.shows('This change starts the lists afresh.');

  const other = await openDesk(browser, server, '#/boards/shared/settings');
  await other.fill('title', 'Theirs');
  await other.fill('attempts', '1,000');
  await other.press('Save');
  await other.shows('Everything is saved.');

  await one.page.bringToFront();
  await one.press('Save');
  await one.shows('The form now has their tries. You both changed the title.');
  await one.press('Save');
  await one.shows('the ranking of 1 player is put away');
  await one.press('Cancel');
  expect(await settingsOf('shared')).toMatchObject({ title: 'Theirs', options: { size: 3 } });
  await one.press('Save');
  await one.press('Save anyway');
  await one.shows('Everything is saved.');
  expect(await settingsOf('shared')).toMatchObject({
    title: 'Mine',
    attempts: 1000,
    options: { timeLimit: '1:30' },
  });

  await one.press('Close now');
  await one.press('Close the board');
  await one.shows('Ended on');
  await one.press('Make a copy');
  await one.press('Publish');
  await one.shows('Send a link');
  expect((await server.anyone.board('mine-copy')).state).toBe('open');

  await one.go('#/boards/fixed/settings');
  await one.shows('it cannot be changed here');
  expect(await one.page.$eval('#title >>> input', ({ disabled }) => disabled)).toBe(true);
});

it('makes a daily by keyboard alone, and schedules a puzzle that is played in', async () => {
  const { page, control, shows, fill, press, valueOf } = await openTab(
    browser,
    `${server.url}/admin/#token=from-an-earlier-start`,
  );
  async function tabTo(target) {
    const isThere = () => target.evaluate((one) => one.contains(document.activeElement));
    for (let left = 80; left > 0 && !(await isThere()); left--) await page.keyboard.press('Tab');
    expect(await isThere()).toBe(true);
  }
  const enter = async (label) =>
    tabTo(await control(label)).then(() => page.keyboard.press('Enter'));
  await shows('That token no longer works.');
  await tabTo(await page.waitForSelector('#token'));
  await page.keyboard.type('wrong\n');
  await shows('That is not the admin token.');
  await fill('token', ADMIN_TOKEN);
  await page.keyboard.press('Enter');
  await enter('New daily');
  await tabTo(await page.waitForSelector('#title'));
  await page.keyboard.type('Problem\n');
  await tabTo(await page.$('.games'));
  for (let steps = 3; steps > 0; steps--) await page.keyboard.press('ArrowRight');
  await shows('Level');
  await enter('Publish');
  await enter('Puzzles');
  await shows('In the next 14 days, there is no puzzle for');

  const game = await page.waitForSelector('game-reversi[opponent=human]:defined');
  await game.evaluate((one) =>
    one.ready.then(() => ['f5', 'd6', 'c3'].map((move) => one.play(move))),
  );
  expect(await valueOf('puzzle.moves')).toBe('f5d6c3');
  await enter('Try it');
  await page.waitForSelector('game-reversi[opponent=ai][player=white][moves=f5d6c3]');
  await enter('Schedule it');
  await shows('Scheduled');
  expect((await (await server.newPlayer()).run('problem')).options.moves).toBe('f5d6c3');

  await fill('puzzle.moves', 'f5 a1');
  await shows('is not legal for white');
  await fill('puzzle.moves', '1. F5 f6');
  await press('Schedule it');
  await shows('It has had 1 play already.');
});

it('makes a sudoku whose puzzle is pasted, and whose times are typed and read as a clock shows them', async () => {
  const { givens } = createGame('sudoku', { seed: 'pasted', difficulty: 'easy' }).state;
  const rowOf = (row) => givens.slice(9 * row, 9 * row + 9).map((digit) => digit || '');
  const pasted = Array.from({ length: 9 }, (_, row) => rowOf(row).join('\t')).join('\n');
  const { press, fill, shows } = await openDesk(browser, server);
  await press('New daily');
  await fill('title', 'Grid');
  await press('Sudoku');
  await press('A reward');
  await fill('rewards.0.score', '3');
  await shows('Write minutes and seconds');
  await fill('rewards.0.score', '3:07');
  await press('Publish');
  await shows('For a win in 3:07 or less');
  expect((await settingsOf('grid')).rewards).toEqual([{ tier: 0, score: 187_000 }]);

  await press('Puzzles');
  await fill('puzzle.puzzle', '1'.padEnd(81, '.'));
  await shows('solution');
  await fill('puzzle.puzzle', pasted);
  await press('Schedule it');
  await shows('Scheduled');
  const { options } = await (await server.newPlayer()).run('grid');
  expect(createGame('sudoku', options).state.givens).toEqual(givens);
});

it('marks the winners and entrants who gave one email address', async () => {
  const entry = [{ name: 'email', label: 'Email', type: 'email' }];
  await server.admin('PUT', 'boards/twins', { ...small, seed: 'one', entry });
  for (const email of ['Pat@example.com', '', 'sam@example.com', '', 'pat@EXAMPLE.com']) {
    const player = await server.newPlayer();
    const start = { token: player.token, body: { entry: { email } } };
    const run = (await server.call('POST', '/v1/boards/twins/runs', start)).body;
    await player.send(run, { replay: play('2048', run).replay() });
  }
  const { page, go } = await openDesk(browser, server);
  for (const [tab, list] of [
    ['winners', 'desk-entries'],
    ['entrants', 'desk-entrants'],
  ]) {
    await go(`#/boards/twins/${tab}`);
    await page.waitForSelector(`${list} .row`);
    const marked = await page.$$eval(`${list} .row`, (rows) =>
      rows.map(({ innerText }) => /Same email as player \d/.test(innerText)),
    );
    expect(marked).toEqual([true, false, false, false, true]);
  }
});

it('says that a timed Reversi counts only if it is played to its end', async () => {
  const { press, fill, shows } = await openDesk(browser, server);
  await press('New campaign');
  await press('Reversi');
  await fill('options.timeLimit', '2:00');
  await shows('A game whose time runs out is not ranked');
});

it('makes a board for two, whose page has no list', async () => {
  const { page, press, fill, shows } = await openDesk(browser, server);
  await press('New game for two');
  await fill('title', 'Duel');
  await page.select('#moveSeconds', '3600');
  await press('Publish');
  await shows('Send a link');
  expect(await server.anyone.board('duel')).toMatchObject({ seats: 2, moveSeconds: 3600 });
  expect((await server.anyone.get('/play/duel')).body).not.toContain('<score-board');
});

it('is sound on every page at 390 px, where text stays text, and moderates and exports', async () => {
  const receiver = await startReceiver();
  const own = await serve(
    await newDatabase('SQLite'),
    { webhook: receiver.url },
    { ARCADE_WEBHOOK_SECRET: WEBHOOK_SECRET },
  );
  await own.admin('PUT', 'boards/busy', {
    ...small,
    seed: 'daily',
    title: MARKUP,
    rewards: [{ score: 0, label: MARKUP, codes: [MARKUP] }],
    entry: [{ name: 'town', label: MARKUP }],
  });
  const player = await own.newPlayer();
  const start = { token: player.token, body: { entry: { town: MARKUP + 'x'.repeat(200) } } };
  const run = (await own.call('POST', '/v1/boards/busy/runs', start)).body;
  const replay = play('2048', run).replay();
  await player.send(run, { replay, name: MARKUP });
  await own.call('POST', '/v1/leagues', { token: player.token, body: { name: MARKUP } });
  await own.call('GET', '/healthz', { headers: { 'x-forwarded-for': '192.0.2.1' } });

  const { page, go, shows, press, expectSound } = await openDesk(browser, own, '', 390);
  for (const [index, [hash, words]] of [
    ['#/', 'Requests come through a proxy'],
    ['#/boards/busy', '1 played, 1 finished'],
    ['#/boards/busy/entrants', `${MARKUP}xxx`],
    ['#/boards/busy/codes', 'There are no codes left'],
    ['#/boards/busy/puzzles', 'Play until the board'],
    ['#/boards/busy/share', '<game-2048 id="busy"'],
    ['#/boards/busy/settings', 'Play it to find a fair score'],
    ['#/leagues', `${MARKUP} 1 member`],
    ['#/webhook', 'A code was given'],
    ['#/boards/busy/winners', `${MARKUP}: ${MARKUP}`],
  ].entries()) {
    const scheme = { name: 'prefers-color-scheme', value: index % 2 ? 'dark' : 'light' };
    await page.emulateMediaFeatures([scheme, { name: 'prefers-reduced-motion', value: 'reduce' }]);
    await go(hash);
    await shows(words);
    await expectSound();
  }

  await press('Replay');
  const scrubber = await page.waitForSelector('wa-dialog game-2048 >>> [part~=scrubber]', SEEN);
  expect(await scrubber.evaluate(({ max }) => Number(max))).toBe(replay.moves.length);
  await press('Done');
  await press('Results');
  await shows('the newest first');
  await press('Hide name');
  await shows('Show name');
  expect((await own.anyone.scores('busy')).entries[0].name).toBe(null);
  await press('Ban');
  await shows(`Ban ${MARKUP}?`);
  await press('Ban');
  await shows('Lift ban');
  expect((await own.anyone.scores('busy')).total).toBe(0);
  await press('Export');
  const file = join(downloadPath, 'busy.csv');
  await expect
    .poll(() => (existsSync(file) ? readFileSync(file, 'utf8') : ''), SOON)
    .toMatch(/^\ufeffid,.*onerror/s);

  await press('Leagues');
  await press('Close');
  await press('Close the league');
  await shows('Nobody has founded a league yet.');

  await go('#/webhook');
  await expect.poll(() => receiver.heard.length, SOON).toBe(3);
  await press('Send again');
  await expect.poll(() => receiver.heard.length, SOON).toBe(4);
});
