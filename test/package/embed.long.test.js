import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { ADDRESS_CHECKS } from '../../src/embed/addresses.ts';
import { AllowedOrigins } from '../../src/embed/origins.ts';
import { games } from '../../tools/catalogue.js';
import { serve } from '../../tools/serve.js';
import { startSite, unguarded } from '../support/site.js';

const PAGE = readFileSync('dist/embed.html', 'utf8');
const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>';
const LISTENER = `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>`;

let site, elsewhere, page;
/** The paths that the third origin has been asked for. */
let asked = [];
let warnings = [];

beforeAll(async () => {
  site = await startSite();
  elsewhere = await serve('dist', { has: () => true, get: (path) => (asked.push(path), PICTURE) });
  site.files.pages.set('/bun.svg', PICTURE);
  const listing = PAGE.replace('content=""', `content="${elsewhere.origin}/ *"`);
  site.files.pages.set('/listing.html', listing);
  page = await site.newTab();
  page.on('console', (line) => line.type() === 'warn' && warnings.push(line.text()));
});
afterEach(() => {
  asked = [];
  warnings = [];
  expect(page.errors.splice(0)).toEqual([]);
});
afterAll(async () => {
  await site.close();
  elsewhere.close();
});

async function open(markup) {
  await page.goto(site.publish(markup));
  const frame = await (await page.$('iframe')).contentFrame();
  await frame.evaluate(async () => {
    window.game = document.getElementById('embed');
    for (const element of document.querySelectorAll('#embed, aside > *'))
      await customElements.whenDefined(element.localName).then(() => element.ready);
  });
  return frame;
}

function embed(query, { file = 'embed.html', parent = site.host.origin, more = '' } = {}) {
  const src = `${site.files.origin}/${file}?${query}${parent ? `&parent=${parent}` : ''}`;
  return open(`${LISTENER}<iframe src="${src}" width="400" height="500" ${more}></iframe>`);
}

const query = (parameters) => String(new URLSearchParams(parameters));
const bannerIn = (frame) =>
  frame.$$eval('#problems p', (all) => all.filter((p) => p.offsetHeight).map((p) => p.textContent));
/** What the frame has told its parent of bad parameters. Messages keep their order. */
async function problemsIn(frame) {
  await frame.evaluate(`parent.postMessage({ type: 'told' }, '*')`);
  await heard('told');
  const errors = await page.evaluate(`heard.filter(({ type }) => type === 'game-error')`);
  return errors.flatMap(({ detail }) => (detail.code === 'bad-attribute' ? detail.message : []));
}
const heard = async (type) =>
  (
    await page.waitForFunction((t) => window.heard.findLast((one) => one.type === t), {}, type)
  ).jsonValue();

async function playByKeys(frame) {
  await unguarded(frame);
  await frame.click('#embed >>> [part~=caption]');
  for (const key of ['ArrowLeft', 'ArrowDown']) await page.keyboard.press(key);
  await frame.waitForFunction('game.replay().moves.length > 0');
}

describe('embed.html in a frame from another origin', () => {
  const tags = [...games.map(({ tag }) => tag), 'mode-menu'];
  it.each(tags)('fills it with <%s>', async (tag) => {
    const frame = await embed(`tag=${tag}`);
    const sizes = await frame.evaluate(
      '[game.offsetWidth, game.offsetHeight, document.documentElement.scrollHeight]',
    );
    expect([sizes, await problemsIn(frame)]).toEqual([[400, 500, 500], []]);
    expect((await heard('embed-height')).detail.height).toBeGreaterThan(400);
  });

  it('sets attributes, colours, the language and the theme, and keeps text as text', async () => {
    const frame = await embed(
      'tag=Game-2048&seed=a&size=5&stopAtTarget&label=%3Cb%3EBuns&lang=de&theme=dark&arcade-tile-2=7a3ff2' +
        '&--arcade-board=rgb(1+2+3)&arcade-radius=4&arcade-font=Georgia,+serif&score-board.limit=3',
    );
    await frame.waitForSelector('#embed >>> ::-p-text(Punkte)');
    const style = (selector, name) =>
      frame.$eval(selector, (one, key) => getComputedStyle(one)[key], name);
    expect(await problemsIn(frame)).toEqual([]);
    expect(await frame.evaluate('game.variant')).toBe('size=5&stopAtTarget=true');
    expect(await frame.evaluate('game.shadowRoot.textContent')).toContain('<b>Buns');
    expect(await style('#embed >>> [part~=tile-2]', 'backgroundColor')).toBe('rgb(122, 63, 242)');
    expect(await style('#embed >>> .card', 'fontFamily')).toBe('Georgia, serif');
    const paper = await style('#embed >>> .card', 'backgroundColor');
    expect(await style('html', 'backgroundColor')).toBe(paper);
    expect(await style('score-board >>> .root', 'backgroundColor')).toBe(paper);
    expect(await frame.$eval('score-board', ({ limit }) => limit)).toBe('3');
  });

  it('works with the manual’s listener, which fits the frame and hears the result', async () => {
    const [, snippet] = /```html\n(<script>.*?)```/s.exec(readFileSync('docs/embed.md', 'utf8'));
    await page.setViewport({ width: 420, height: 1400 });
    const frame = await open(
      snippet
        .replaceAll(/https:\/\/games.example(\/arcade)?/g, site.files.origin)
        .replace('https://news.example', site.host.origin),
    );
    const fits = () =>
      frame.waitForFunction(() => {
        const { bottom } = document.querySelector('score-board').getBoundingClientRect();
        const space = window.game.shadowRoot.querySelector('.space');
        const isSquare = Math.abs(space.offsetHeight - 124 - space.offsetWidth) <= 1;
        const hasNoSpare = window.game.offsetHeight - space.offsetHeight <= 1;
        return isSquare && hasNoSpare && Math.abs(bottom - innerHeight) <= 1;
      });
    await fits();
    await playByKeys(frame);
    const logged = new Promise((resolve) =>
      page.on('console', (line) => line.text().startsWith('Final') && resolve(line.text())),
    );
    const score = await frame.evaluate('game.end(), game.score');
    expect(await logged).toBe(`Final score: ${score}`);
    await page.setViewport({ width: 340, height: 1400 });
    await frame.waitForFunction('innerWidth < 340');
    await fits();
    await page.setViewport({ width: 800, height: 600 });
  });

  it.each([
    ['no parent', () => '', 0],
    ['another origin', () => elsewhere.origin, 0],
    ['a star', () => '*', 1],
  ])('posts nothing to its parent if it is given %s', async (_, parent, problems) => {
    const frame = await embed('tag=game-2048', { parent: parent() });
    // Messages keep their order, so this one comes after any of the page's own.
    await frame.evaluate(`game.end(), parent.postMessage({ type: 'last' }, '*')`);
    await heard('last');
    expect(await page.evaluate('heard')).toEqual([{ type: 'last' }]);
    expect(warnings.filter((line) => line.includes('"parent"'))).toHaveLength(problems);
  });

  it('plays under a strict CSP with storage denied', async () => {
    const policy = `default-src ${site.files.origin}; require-trusted-types-for 'script'; trusted-types lit-html`;
    site.files.pages.set('/strict.html', {
      body: PAGE,
      headers: { 'content-security-policy': policy },
    });
    const frame = await embed('tag=game-2048&score-board&arcade-background=fff0e0', {
      file: 'strict.html',
      more: 'sandbox="allow-scripts"',
    });
    await playByKeys(frame);
    expect(await heard('game-move')).toMatchObject({
      source: 'arcade-elements',
      detail: { game: '2048', by: 'player' },
    });
    expect((await heard('game-error')).detail.code).toBe('storage-unavailable');
    expect(await frame.$eval('html', (root) => getComputedStyle(root).backgroundColor)).toBe(
      'rgb(255, 240, 224)',
    );
  });
});

describe('the address of embed.html, as it is passed on', () => {
  it.each([
    'tag=game-2048&size=5&share=&fbclid=IwAR&utm_source=a&utm_source=b&mc_cid=1&ref=x&s=09&si=1&',
    'tag=game-2048&amp;amp;size=5&amp;amp;amp;share=',
    'tag=game-2048&amp;#038;size=5&amp;#038;share=',
    'tag=game-2048&size=5&share=?utm_medium=email',
  ])('gives the same game, no complaint and a clean link: %s', async (parameters) => {
    const frame = await embed(parameters);
    const link = (await frame.evaluate('game.shareText()')).split('\n').at(-1);
    expect(link).toBe(`${site.files.origin}/embed.html?tag=game-2048&size=5&share=`);
    expect(await frame.evaluate('game.variant')).toBe('size=5');
    expect([await bannerIn(frame), await problemsIn(frame)]).toEqual([[], []]);
  });
});

describe('a bad parameter of embed.html', () => {
  it.each([
    ['', 'The parameter "tag" is missing: the tags are game-2048, '],
    ['tag=script', 'The tag "script" is unknown'],
    ['tag=score-board', '<score-board> needs a game to stand beside'],
  ])('leaves only a message for ?%s', async (parameters, message) => {
    const frame = await embed(parameters);
    expect(await bannerIn(frame)).toEqual([expect.stringContaining(message)]);
    expect(await frame.$eval('main', (main) => main.childElementCount)).toBe(0);
    expect((await heard('game-error')).detail.message).toContain(message);
  });

  it('is named to the console and the parent, and the player gets a game without it', async () => {
    const picture = `${elsewhere.origin}/a.svg`;
    const bad = {
      szie: '5',
      timelimit: '60',
      accent: 'red',
      'pool-width': '300',
      lang: '!',
      'arcade-colour': 'red',
      'arcade-board': `url(${picture})`,
      'arcade-background': `\\75rl(${picture})`,
      'arcade-accent': `var(--none, url(${picture}))`,
      'arcade-text': `rgb(0 0 0) image-set("${picture}")`,
      'arcade-tile-2': 'red;display:none',
      'arcade-tile-4': '',
      'arcade-radius': 'round',
      'arcade-font': 'var(--ink)',
      'score-board': 'perhaps',
      'score-board.for': 'other',
      'score-board.onclick': '',
    };
    const others = query({ onclick: 'game.end()', style: 'display:none', '<b>x</b>': '' });
    const frame = await embed(`tag=game-2048&undos=2&${query(bad)}&${others}&undos=3&size=99`);
    const problems = await problemsIn(frame);
    expect([await bannerIn(frame), warnings]).toEqual([[], expect.arrayContaining(problems)]);
    expect(problems[0]).toContain('it may be meant as "size"');
    expect(problems).toEqual([
      ...Object.keys(bad).map((name) => expect.stringContaining(`"${name}" is ignored: `)),
      'The parameter "undos" is ignored: it is given more than once.',
      expect.stringContaining('size="99": it must be'),
    ]);
    expect(await frame.evaluate('[game.variant, game.onclick]')).toEqual(['undos=2', null]);
    expect([await frame.$eval('html', ({ style }) => style.length), asked]).toEqual([0, []]);
  });
});

describe('a URL among the parameters of embed.html', () => {
  const attributesIn = (frame) => frame.evaluate('game.getAttributeNames()');

  it('has a check, in every attribute that is described as one', () => {
    const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
    const unchecked = modules
      .flatMap(({ declarations }) => declarations.flatMap(({ attributes }) => attributes))
      .filter(({ description }) => /\b(URL|address|picture|image)/i.test(description))
      .filter(({ name }) => !ADDRESS_CHECKS[name]);
    expect(unchecked).toEqual([]);
  });

  it('is refused on another origin, however it is written', async () => {
    const { host } = new URL(elsewhere.origin);
    const bad = { dropper: `/\\${host}/a`, backdrop: `data:image/svg+xml,${PICTURE}` };
    const others = { share: `//${host}/`, faces: `bun.svg, http://${host}/a.svg` };
    const frame = await embed(`tag=ball-pool&${query({ ...bad, ...others })}`);
    const foreign = `${elsewhere.origin} is neither this page's origin nor listed`;
    expect(await problemsIn(frame)).toEqual(
      [foreign, 'is not an http or https URL', foreign, foreign].map((words) =>
        expect.stringContaining(words),
      ),
    );
    expect([await attributesIn(frame), asked]).toEqual([['id', 'keys', 'share', 'faces'], []]);
    expect(JSON.parse(await frame.evaluate('game.faces'))).toEqual([
      { text: '', label: 'bun', src: `${site.files.origin}/bun.svg` },
      { text: 'a' },
    ]);
    expect(await frame.evaluate('game.shareText()')).toContain(
      `\n${site.files.origin}/embed.html?`,
    );
  });

  it.each([
    'A //other.test/a.png',
    'A, https://other.test/photo-12?w=200',
    'A\n"https://other.test/a.png"',
    '["https://other.test/a.png"]',
    '[{"text":"A","src":"https:\\u002f/other.test/a"}]',
    "{ 4: { src: 'https://other.test/a' } }",
    '{"__proto__":{"src":"https://other.test/a"}}',
    'https://games.test@other.test/a.png',
  ])('is found in faces=%j', (faces) => {
    const allowed = new AllowedOrigins(new URL('https://games.test/embed.html'), []);
    const told = [];
    expect(ADDRESS_CHECKS.faces(faces, allowed, (one) => told.push(one))).not.toContain(
      'other.test',
    );
    expect(told).toEqual([expect.stringContaining('https://other.test is neither')]);
  });

  it('is used on its own origin and on those that the owner lists', async () => {
    const faces = `{ 2: 'bun.svg', 8: { src: '${elsewhere.origin}/roll.svg', label: 'Roll' } }`;
    const share = `${elsewhere.origin}/article`;
    const bun = page.waitForResponse(`${site.files.origin}/bun.svg`);
    const frame = await embed(`tag=game-2048&${query({ faces, share })}`, { file: 'listing.html' });
    await bun;
    await expect.poll(() => asked, { timeout: 20_000 }).toContain('/roll.svg');
    expect(await frame.evaluate('game.shareText()')).toContain(share);
    expect(await problemsIn(frame)).toEqual([
      expect.stringContaining('"*" in arcade-origins is ignored'),
    ]);
  });

  it('may be that of the page that frames it, for a share', async () => {
    const share = `${site.host.origin}/article?id=7`;
    const frame = await embed(`tag=game-2048&${query({ share })}`);
    const link = (await frame.evaluate('game.shareText()')).split('\n').at(-1);
    expect([link, await problemsIn(frame)]).toEqual([share, []]);
  });

  it('cannot lead off the list by a redirect', async () => {
    const headers = { location: `${elsewhere.origin}/a.svg` };
    site.files.pages.set('/moved.svg', { status: 302, headers });
    await embed('tag=ball-pool&dropper=moved.svg');
    expect((await heard('game-error')).detail.message).toContain('moved.svg" did not load');
    expect(asked).toEqual([]);
  });

  it('is the page’s own, less its parent, for a bare share', async () => {
    const frame = await embed('tag=game-2048&share&seed=daily&game-stats.archive');
    const link = (await frame.evaluate('game.shareText()')).split('\n').at(-1);
    expect(link).toBe(
      `${site.files.origin}/embed.html?tag=game-2048&share=&seed=daily&game-stats.archive=`,
    );
    await frame.waitForSelector('game-stats[archive] >>> [part~=calendar]', { visible: true });
  });
});
