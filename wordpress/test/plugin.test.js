// The built plugin on a real WordPress, beside a real leaderboard server. The tests run in order.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'node-html-parser';
import puppeteer from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { startServer } from '../../server/dist/server.js';
import { clientOf } from '../../server/test/support/client.js';
import { inSeconds, jwt, SECRET } from '../../server/test/support/readers.js';
import { ready, unguarded } from '../../test/support/site.js';
import { chromiumOptions } from '../../tools/browser.js';
import { serve } from '../../tools/serve.js';
import { wordPressPrograms } from './programs.js';
import { PASSWORD, startWordPress } from './site.js';

const HOUR_MS = 3_600_000;
/** PHP's default for an upload. */
const MOST_BYTES = 2 * 1024 * 1024;

let site, server, browser, elsewhere, zip;
const pages = [];

beforeAll(async () => {
  site = await startWordPress();
  zip = join(site.folder, 'arcade-elements.zip');
  execFileSync(process.execPath, ['wordpress/build.js', zip]);
  const small = { game: '2048', options: { size: 3 } };
  const boards = {
    daily: { ...small, seed: 'daily', attempts: 1 },
    free: small,
    members: { ...small, readersOnly: true },
    grid: { game: 'sudoku' },
  };
  const configPath = join(site.folder, 'arcade.json');
  writeFileSync(configPath, JSON.stringify({ origins: [site.origin], boards }));
  const database = join(site.folder, 'arcade.db');
  const env = { DATABASE_URL: database, ARCADE_PLAYER_SECRET: SECRET, LOG_LEVEL: 'error' };
  server = await startServer({ configPath, port: 0, host: '127.0.0.1', env });
  elsewhere = await serve('dist');
  browser = await puppeteer.launch(chromiumOptions());
  await site.php(
    `foreach ($given as $user) wp_insert_user($user);`,
    [
      { user_login: 'writer', role: 'author' },
      { user_login: 'ada', role: 'subscriber', display_name: 'Ada O’Neil & Co' },
      { user_login: 'shy', role: 'subscriber' },
    ].map((user) => ({ ...user, user_pass: PASSWORD })),
  );
});

afterEach(async ({ task }) => {
  if (task.result.state === 'fail') await picture(pages.at(-1), 'failure');
  vi.useRealTimers();
  const errors = pages.flatMap((page) => page.errors);
  await Promise.all(pages.splice(0).map((page) => page.browserContext().close()));
  expect([errors, site.faults()]).toEqual([[], []]);
});

afterAll(async () => {
  await Promise.all([browser?.close(), server?.close(), elsewhere?.close()]);
  await site?.remove();
});

async function cookiesOf(user) {
  const { headers } = await fetch(`${site.origin}/wp-login.php`, {
    method: 'POST',
    body: new URLSearchParams({ log: user, pwd: PASSWORD }),
    redirect: 'manual',
  });
  return headers.getSetCookie().map((line) => {
    const [, name, value, path] = /^(.*?)=(.*?);.*path=([^;]*)/.exec(line);
    return { name, value, path, domain: '127.0.0.1' };
  });
}

async function fetchAs(user, address, options) {
  const cookies = user ? await cookiesOf(user) : [];
  const cookie = cookies.map(({ name, value }) => `${name}=${value}`).join('; ');
  return fetch(new URL(address, site.origin), { ...options, headers: { cookie } });
}

/** A new device. It reaches nothing but this machine's test servers. */
async function deviceOf(user) {
  const context = await browser.createBrowserContext();
  if (user) await context.setCookie(...(await cookiesOf(user)));
  const page = Object.assign(await context.newPage(), { errors: [], sent: [] });
  pages.push(page);
  page.setDefaultTimeout(40_000);
  await page.setViewport({ width: 1280, height: 1000 });
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    const { hostname, protocol } = new URL(request.url());
    if (protocol.startsWith('http') && hostname !== '127.0.0.1') return request.abort();
    page.sent.push(request);
    return request.url().endsWith('=sign-in') && page.onSignIn
      ? page.onSignIn(request)
      : request.continue();
  });
  page.on('pageerror', (error) => page.errors.push(String(error)));
  return page;
}

const follow = (page, selector) =>
  Promise.all([page.waitForNavigation(), page.locator(selector).click()]);

/** Publishes as an author, through WordPress's filters for such a user, and gives the address. */
const publish = (content) =>
  site.php(
    `wp_set_current_user(0, 'writer');
    $post = ['post_title' => 'Play', 'post_status' => 'publish', 'post_content' => $given];
    return get_permalink(wp_insert_post(wp_slash($post)));`,
    content,
  );

const block = (game, settings) =>
  `<!-- wp:arcade-elements/game ${JSON.stringify({ game, settings }).replaceAll('--', '\\u002d\\u002d').replaceAll('<', '\\u003c').replaceAll('>', '\\u003e')} /-->`;

const htmlOf = async (address, user) => (await fetchAs(user, address)).text();
const boardUrl = (name) => `${server.url}/v1/boards/${name}`;
const scoresOf = async (name) => (await (await fetch(`${boardUrl(name)}/scores`)).json()).entries;
const toBoards = (page) =>
  page.sent.filter((request) => request.url().includes('/v1/') && request.method() !== 'OPTIONS');
const textOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map((one) => one.innerText).join(' '));
const says = (page, words) =>
  expect.poll(() => textOf(page, 'game-2048 >>> [part=dialog]')).toMatch(words);

async function gameOn(page, tag = 'game-2048') {
  await page.waitForSelector(tag);
  await ready(page, tag);
}

async function start(page) {
  await gameOn(page);
  const button = await page.waitForSelector('game-2048 >>> .dialog [part~=start]', {
    visible: true,
  });
  await unguarded(page);
  await button.click();
  await page.waitForFunction(`!game.shadowRoot.querySelector('.dialog')`);
}

const finish = (page) => page.evaluate('while (game.play(game.legalMoves()[0])); game.score');

async function saveSettings(page, address, secret) {
  await page.goto(`${site.origin}/wp-admin/options-general.php?page=arcade-elements`);
  await page.locator('#arcade_elements_server').fill(address);
  await page.locator('#arcade_elements_secret').fill(secret);
  await follow(page, '#submit');
  const values = await page.$$eval('.form-table input', (all) => all.map(({ value }) => value));
  return { values, notice: await textOf(page, '.settings-error') };
}

/** With `SCREENSHOTS` set to a folder, the tests leave pictures there to look at. */
const picture = (page, name) =>
  process.env.SCREENSHOTS &&
  page?.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });

describe('the plugin', () => {
  it('has PHP that passes the linter', () => {
    const { status, stdout } = spawnSync(wordPressPrograms().phpcs, [], { cwd: 'wordpress' });
    expect([String(stdout), status]).toEqual(['', 0]);
  });

  it('is uploaded and activated by the site’s owner', async () => {
    expect(statSync(zip).size).toBeLessThan(MOST_BYTES);
    const page = await deviceOf('owner');
    await page.goto(`${site.origin}/wp-admin/plugin-install.php?tab=upload`);
    await (await page.$('#pluginzip')).uploadFile(zip);
    await follow(page, '#install-plugin-submit');
    await follow(page, 'a::-p-text(Activate Plugin)');
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(await textOf(page, 'tr.active')).toMatch(RegExp(`Settings.*Version ${version}`, 's'));
  });

  it('shows a shortcode’s game in the site’s language, and loads nothing on other pages', async () => {
    const address = await publish('[arcade game=“Sudoku” Difficulty="easy" share accent=7a3ff2]');
    await site.php(`global $wpdb; $wpdb->replace($wpdb->options, $given);`, {
      option_name: 'WPLANG',
      option_value: 'de_DE_formal',
    });
    const page = await deviceOf();
    await page.goto(address);
    await site.php(`delete_option('WPLANG');`);
    await gameOn(page, 'game-sudoku');
    await page.waitForSelector('game-sudoku >>> [aria-label="Neues Spiel"]');
    expect(
      await page.evaluate(
        `[game.difficulty, game.share, getComputedStyle(game).getPropertyValue('--arcade-accent')]`,
      ),
    ).toEqual(['easy', true, '#7a3ff2']);
    expect(await page.$$eval('script[src*=arcade]', (all) => all.map(({ type }) => type))).toEqual([
      'module',
    ]);
    expect(await htmlOf(await publish('No game here.'))).not.toContain('arcade-elements');
  });

  it('reads a shortcode as a word processor or an editor leaves it, with yes and no for a switch', async () => {
    const written = [
      'label=“Ann’s daily puzzle” share="yes" attempts=”1″ start-screen=No',
      'label=„Ann’s daily puzzle“ share=ON attempts=« 1 » start-screen="0"',
      'label=‘Ann’s daily puzzle’ attempts="1"&nbsp;share="1"&nbsp; start-screen=off',
      'share="true", label="Ann’s daily puzzle", attempts="1", start-screen="false"',
    ];
    const address = await publish(written.map((one) => `[arcade ${one}]`).join('\n\n'));
    const games = parse(await htmlOf(address)).querySelectorAll('game-2048');
    const meant = {
      label: 'Ann’s daily puzzle',
      share: 'true',
      attempts: '1',
      'start-screen': 'false',
    };
    expect(games.map(({ attributes }) => attributes)).toMatchObject(written.map(() => meant));
  });

  it('tells an author of a mistake, and shows readers nothing of it', async () => {
    const address = await publish(
      '[arcade game="chess"] [arcade sise="5"] [arcade leaderboard="daily"] [arcade width="wide"]',
    );
    const notices = parse(await htmlOf(address, 'writer')).querySelectorAll(
      '.arcade-elements-mistake',
    );
    expect(notices.map(({ text }) => text).join('\n')).toMatch(
      /no game “chess”.*sudoku.*\n.*no setting “sise”.*\n.*needs a server.*\n.*number of pixels/,
    );
    expect(await htmlOf(address, 'ada')).not.toMatch(/<game-2048|arcade-elements-mistake/);
  });

  it('takes a server by the link to its desk, and refuses what cannot work', async () => {
    const page = await deviceOf('owner');
    const saved = [server.url, SECRET];
    const good = await saveSettings(page, ` ${server.url}/admin#token=abc `, `${SECRET} `);
    expect(good).toMatchObject({ values: saved, notice: expect.stringMatching('saved') });
    await picture(page, 'settings');
    const bad = await saveSettings(page, 'javascript://scores.example', 'short');
    expect(bad).toMatchObject({ values: saved, notice: expect.stringMatching(/address.*16/s) });
    const settings = '/wp-admin/options-general.php?page=arcade-elements';
    expect((await fetchAs('writer', settings)).status).toBe(403);
  });
});

describe('an author with no unfiltered_html', () => {
  it('publishes a daily from the editor, and a subscriber plays it on two devices', async () => {
    expect(
      await site.php(`return user_can(get_user_by('login', 'writer'), 'unfiltered_html');`),
    ).toBe(false);
    const editor = await deviceOf('writer');
    const control = (label) =>
      editor.locator(`::-p-xpath(//*[@id=//label[.="${label}"]/@for] | //h2/button[.="${label}"])`);
    await editor.goto(`${site.origin}/wp-admin/post-new.php`);
    await editor.locator('.components-modal__header button').click();
    await editor.locator('.editor-post-title').click();
    await editor.keyboard.type('Today’s puzzle\n/sudoku');
    await editor.locator('.components-autocomplete__result::-p-text(Game)').click();
    await gameOn(editor);
    await control('Game').fill('reversi');
    await control('Daily').click();
    await editor.waitForSelector('game-reversi[seed=daily][opening=varied]:defined');
    await editor.waitForSelector('game-stats:defined');
    await picture(editor, 'editor');
    await control('Game').fill('2048');
    await control('Size').fill('99');
    await editor.waitForSelector('.wp-block .components-notice ::-p-text(3 to 12)');
    await picture(editor, 'editor-mistake');
    await control('Size').fill('5');
    await editor.waitForSelector('.wp-block .components-notice', { hidden: true });
    await control('Leaderboard').fill('daily');
    await control('Scores and sharing').click();
    await control('Score board').click();
    await control('Scores and sharing').click();
    await control('Look and loading').click();
    await control('Load when in sight').click();
    await editor.waitForSelector('score-board:defined');
    await says(editor, 'Start');
    await picture(editor, 'editor-board');
    // For a tablet, as always in later releases of WordPress, the editor draws in a frame.
    await editor.locator('.block-editor-post-preview__button-toggle').click();
    await editor.locator('button ::-p-text(Tablet)').click();
    const canvas = await editor.waitForFrame((frame) => frame.name() === 'editor-canvas');
    await canvas.waitForSelector('game-2048 >>> [part~=start]', { visible: true });
    await picture(editor, 'editor-frame');
    await editor.locator('.editor-post-publish-panel__toggle').click();
    await editor.locator('.editor-post-publish-panel .editor-post-publish-button').click();
    const link = await editor.waitForSelector('.post-publish-panel__postpublish-header a');
    const address = await link.evaluate(({ href }) => href);

    const phone = await deviceOf('ada');
    await phone.setViewport({ width: 390, height: 800 });
    await phone.goto(address);
    await start(phone);
    expect(await phone.evaluate(`game.getAttribute('loading')`)).toBe('lazy');
    const score = await finish(phone);
    await says(phone, '1st of 1');
    await picture(phone, 'reader');
    expect(await scoresOf('daily')).toMatchObject([{ name: 'Ada O’Neil & Co', score }]);

    const laptop = await deviceOf('ada');
    await laptop.goto(address);
    await says(laptop, /1st of 1.*1-day streak/s);
  });

  it('gets a game from each shortcode of the manual', async () => {
    const samples = readFileSync('docs/wordpress.md', 'utf8').match(/^\[arcade .*\]$/gm);
    const page = await deviceOf('writer');
    await page.goto(await publish(samples.join('\n\n')));
    await gameOn(page, 'mode-menu');
    expect(await textOf(page, '.arcade-elements-mistake')).toBe('');
    expect(await page.$$('.arcade-elements > :first-child')).toHaveLength(samples.length);
    await page.waitForSelector('mode-menu >>> ::-p-text(Sudoku)', { visible: true });
  });

  it('gets text where they write markup or a shortcode', async () => {
    const label = `"'> onfocus=alert(1) [arcade game=sudoku] 100% $1 \\ &\nend`;
    const page = await deviceOf();
    await page.goto(
      await publish(
        `${block('2048', { label })}
        [arcade game="reversi" label='" onfocus="alert(1)' lang='"><b>']
        ${block('2048', { onfocus: 'alert(1)' })} ${block('2048', { 'size onfocus': '1' })}
        ${block('script', {})} ${block('2048', '')} ${block('2048', { style: 'position: fixed' })}
        [arcade accent="red;background:url(${elsewhere.origin})"] [arcade width="1px;top:0"]`,
      ),
    );
    await gameOn(page);
    expect(
      await page.$$eval('.arcade-elements > *', (all) =>
        all.map((one) => [one.getAttribute('label'), one.getAttributeNames().includes('onfocus')]),
      ),
    ).toEqual([
      [label, false],
      ['" onfocus="alert(1)', false],
    ]);
    expect(await page.$('.arcade-elements b, game-sudoku')).toBe(null);
  });

  it('cannot send a reader’s token anywhere but to the site’s server', async () => {
    const other = `${elsewhere.origin}/v1/boards/free`;
    const names = [
      other,
      other.replace('http:', ''),
      `${server.url}@${other.replace('http://', '')}`,
      `${boardUrl('free')}/../../../other/v1/boards/free`,
      ...['..', '../../x/boards/free', '%2e%2e', '..\\x', 'free?x', 'free#x', 'free\nx', 'ｆree'],
    ];
    const forged = `<game-2048 server="${other}"></game-2048>`;
    const refused = [
      ...names.map((leaderboard) => block('2048', { leaderboard })),
      ...names.map((name) => block('menu', { leaderboard: `2048:${name}`.replace('\n', '.') })),
      ...[
        'server',
        'SERVER',
        ' server',
        'score-board-server',
        'score-board-for',
        'player-token',
      ].map((name) => block('2048', { leaderboard: 'free', 'score-board': '', [name]: other })),
      `[arcade leaderboard="free" server="${other}" /] [arcade game="menu" Server="${other}" /]`,
      `<div class="arcade-elements" id="arcade-1" data-arcade-sign-in="${other}" server="${other}">
        <template data-arcade-sign-in="${other}">${forged}</template>${forged}</div>`,
    ];
    const face = `${elsewhere.origin}/picture.svg`;
    const allowed = [
      `[arcade leaderboard="free" score-board share="${other}" challenge="${other}" faces="${face}" /]`,
      `[arcade game="menu" leaderboard="2048:members, sudoku: grid"]${forged}[/arcade]`,
    ];
    const page = await deviceOf('ada');
    await page.goto(await publish([...refused, ...allowed].join('\n\n')));
    await start(page);
    await finish(page);
    await says(page, '1st of 1');

    const servers = ['free', 'members', 'grid'].map(boardUrl);
    for (const selector of ['[server]', '[player-token]'])
      expect(
        await page.$$eval(selector, (all) => all.map((one) => one.getAttribute('server'))),
      ).toEqual(servers);
    const token = await page.evaluate('game.playerToken');
    const holders = page.sent.filter((one) =>
      JSON.stringify([one.url(), one.headers(), one.postData()]).includes(token),
    );
    expect(new Set(holders.map((one) => new URL(one.url()).origin))).toEqual(new Set([server.url]));
    expect(page.sent.map((one) => one.url())).toContain(face);
  });
});

describe('a reader', () => {
  const SIGN_IN = '/?arcade-elements=sign-in';
  let address;
  beforeAll(async () => void (address = await publish('[arcade leaderboard="free" score-board]')));

  const claimsOf = async (user) => {
    const { token } = await (await fetchAs(user, SIGN_IN, { method: 'POST' })).json();
    return token && JSON.parse(Buffer.from(token.split('.')[1], 'base64url'));
  };

  it('gets a token only by a request that no cache keeps, and no other site can make', async () => {
    const [own, anyones] = await Promise.all([htmlOf(address, 'ada'), htmlOf(address)]);
    const gameIn = (html) => parse(html).querySelector('.arcade-elements').outerHTML;
    expect(gameIn(own)).toBe(gameIn(anyones));
    expect(own).not.toMatch(RegExp(`eyJ[\\w-]+\\.eyJ|${SECRET}`));
    const answer = await fetchAs('ada', SIGN_IN, { method: 'POST' });
    expect(answer.headers.get('cache-control')).toContain('no-store');
    expect((await fetchAs('ada', SIGN_IN)).status).toBe(403);

    const page = await deviceOf('ada');
    elsewhere.pages.set(
      '/form.html',
      `<form method="post" action="${site.origin}${SIGN_IN}"><button>`,
    );
    await page.goto(`${elsewhere.origin}/form.html`);
    const [response] = await follow(page, 'button');
    expect(response.status()).toBe(403);
  });

  it('is never named in public by their login', async () => {
    expect(Object.keys(await claimsOf('shy'))).toEqual(['sub', 'exp']);
    expect(await claimsOf()).toBe(null);
  });

  it('sees no game until the token has come, even if the first request fails', async () => {
    const page = await deviceOf('shy');
    const held = [];
    page.onSignIn = (request) => held.push(request);
    await page.goto(address);
    await expect.poll(() => held.length).toBe(1);
    const heightOf = (selector) => page.$eval(selector, (one) => one.offsetHeight);
    const kept = await heightOf('game-2048-waiting');
    await held[0].respond({ status: 502, body: 'Bad gateway' });
    await expect.poll(() => held.length).toBe(2);
    expect(await textOf(page, '.arcade-elements')).toMatch('cannot be reached');
    expect([await page.$('game-2048'), toBoards(page)]).toEqual([null, []]);

    await held[1].continue();
    await start(page);
    expect(await heightOf('game-2048')).toBe(kept);
    expect(toBoards(page).filter((one) => !one.headers().authorization)).toEqual([]);
  });

  it('has their result ranked when the token has run out overnight', async () => {
    const { sub } = await claimsOf('shy');
    const token = jwt({ sub, exp: inSeconds(-7 * 3600) });
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - 8 * HOUR_MS, shouldAdvanceTime: true });
    const page = await deviceOf('shy');
    page.onSignIn = async (request) => {
      page.onSignIn = undefined;
      const answer = await (await fetchAs('shy', SIGN_IN, { method: 'POST' })).json();
      await request.respond({ body: JSON.stringify({ ...answer, token }) });
    };
    await page.goto(await publish('[arcade leaderboard="members"]'));
    await start(page);
    expect(await page.evaluate('game.playerToken')).toBe(token);

    vi.useRealTimers();
    const score = await finish(page);
    await says(page, '1st of 1');
    expect(await scoresOf('members')).toMatchObject([{ score }]);
  });

  it('is led to the login and back, and is signed out by a logout in another tab', async () => {
    const page = await deviceOf();
    const members = await publish('[arcade leaderboard="members"]');
    await page.goto(members);
    await says(page, /sign in/i);
    await picture(page, 'signed-out');
    await unguarded(page);
    await follow(page, 'game-2048 > a');
    await page.$eval('#user_login', (field) => (field.value = 'ada'));
    await page.$eval('#user_pass', (field, value) => (field.value = value), PASSWORD);
    await follow(page, '#wp-submit');
    expect(page.url()).toBe(members);
    await says(page, 'Start');

    const other = await page.browserContext().newPage();
    await other.goto(`${site.origin}/wp-login.php?action=logout`);
    await follow(other, 'a::-p-text(log out)');
    await other.close();
    await page.bringToFront();
    await says(page, /sign in/i);
  });

  it('is signed in by the manual’s lines of PHP and of Node', async () => {
    const [, ofNode, ofPhp] = /```js\n(.*?)```.*?```php\n(.*?)```/s.exec(
      readFileSync('docs/readers.md', 'utf8'),
    );
    const options = { env: { ARCADE_PLAYER_SECRET: SECRET }, encoding: 'utf8' };
    const inNode = `${ofNode} process.stdout.write(tokenFor(42, 'Zoë ~?>'));`;
    const tokens = [
      execFileSync(process.execPath, ['--input-type=module', '-e', inNode], options),
      execFileSync(
        wordPressPrograms().php,
        ['-r', `${ofPhp} echo token_for(42, 'Zoë ~?>');`],
        options,
      ),
    ];
    const [byNode, byPhp] = tokens.map(clientOf(server.url).as);
    const { runId } = await byNode.run('members');
    expect(await byPhp.board('members')).toMatchObject({
      run: { runId },
      player: { name: 'Zoë ~?>' },
    });
  });

  it('gives no token to the earlier server that a cached page names', async () => {
    const page = await deviceOf('ada');
    page.onSignIn = async (request) => {
      await site.php(`update_option('arcade_elements_server', $given);`, elsewhere.origin);
      await request.continue();
    };
    await page.goto(address);
    await says(page, 'Start');
    expect(toBoards(page).filter((one) => one.headers().authorization)).toEqual([]);
  });
});
