import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { elements, games } from '../../tools/catalogue.js';
import { ready, startSite, unguarded } from '../support/site.js';

let site;
beforeAll(async () => (site = await startSite()));
afterAll(() => site.close());

const everyGame = games.map(({ tag }) => `<${tag}></${tag}>`).join('');
const everyElement = elements.map(({ tag }) => `<${tag}></${tag}>`).join('');

/** Runs in the page: each game is styled, takes a move, shows a dialog, and has its AI answer. */
async function exercise(tags) {
  const failures = [];
  for (const tag of tags) {
    await customElements.whenDefined(tag);
    const game = document.querySelector(tag);
    await game.ready;
    const move = game.hint ? await game.hint() : game.legalMoves()[0];
    if (!game.play(move)) failures.push(`${tag} took no move`);
    game.end();
    await game.updateComplete;
    const [board, dialog] = ['board', 'dialog'].map((name) =>
      game.shadowRoot.querySelector(`[part~=${name}]`),
    );
    if (!(board.offsetHeight > 150 && dialog.offsetWidth < board.offsetWidth))
      failures.push(`${tag} is not styled`);
  }
  return failures;
}

async function expectEveryGamePlays(page, frame = page) {
  expect(
    await frame.evaluate(
      exercise,
      games.map(({ tag }) => tag),
    ),
  ).toEqual([]);
  expect(page.errors).toEqual([]);
}

describe('every game and its AI plays', () => {
  const underPolicy = async (policy) => {
    const page = await site.newTab();
    await page.evaluateOnNewDocument(() => {
      window.violations = new Set();
      addEventListener('securitypolicyviolation', (event) =>
        window.violations.add(event.effectiveDirective),
      );
    });
    await page.goto(
      site.publish(`<script type="module" src="/arcade.js"></script>${everyElement}`, {
        'content-security-policy': policy,
      }),
    );
    await expectEveryGamePlays(page);
    await ready(page, 'mode-menu');
    // The page's own icon is a data: URL.
    return [
      page.workers().length > 0,
      (await page.evaluate('[...violations]')).filter((name) => name !== 'img-src'),
    ];
  };

  it('under a strict CSP, on the main thread', async () => {
    expect(await underPolicy("default-src 'self'")).toEqual([false, ['worker-src']]);
  });

  it('under the policy that the docs give, in workers and with no violation', async () => {
    expect(await underPolicy("default-src 'self'; worker-src blob:")).toEqual([true, []]);
  });

  it('under Trusted Types', async () => {
    const [inWorkers] = await underPolicy(
      "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html",
    );
    expect(inWorkers).toBe(false);
  });

  it('from another origin, asking nothing of any third', async () => {
    const page = await site.open(`${site.loader}${everyElement}`);
    await expectEveryGamePlays(page);
    const isOurs = (url) =>
      url === page.url() || url.startsWith(`${site.files.origin}/`) || /^(blob|data):/.test(url);
    expect([page.workers().length > 0, page.requests.filter((url) => !isOurs(url))]).toEqual([
      true,
      [],
    ]);
  });

  it('in a sandboxed frame, from memory', async () => {
    const page = await site.open(
      `<iframe sandbox="allow-scripts" width="500" height="600" src="${site.publish(site.loader + everyElement)}"></iframe>`,
    );
    await expectEveryGamePlays(page, await (await page.$('iframe')).contentFrame());
  });

  it('from file://, with the classic script', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'arcade-file-'));
    writeFileSync(
      join(folder, 'index.html'),
      `<!doctype html><script src="${pathToFileURL(resolve('dist/arcade.classic.js'))}"></script>${everyGame}`,
    );
    const page = await site.newTab();
    await page.goto(pathToFileURL(join(folder, 'index.html')).href);
    await expectEveryGamePlays(page);
    // The page has no charset of its own, which must not garble ours.
    await page.evaluate(
      () => Object.assign(document.querySelector('game-2048'), { lang: 'ja' }).updateComplete,
    );
    await page.waitForFunction(() =>
      document.querySelector('game-2048').shadowRoot.textContent.includes('スコア'),
    );
    rmSync(folder, { recursive: true });
  });

  it('with the loader twice and the classic script beside it', async () => {
    const page = await site.open(
      `${site.loader}<script type="module" src="/arcade.js"></script>${everyGame}<script src="/arcade.classic.js"></script><script src="/arcade.classic.js"></script>`,
    );
    await expectEveryGamePlays(page);
  });
});

describe('under forced colours', () => {
  it('2048 takes the system’s with edges of its own, and discs keep theirs', async () => {
    const page = await site.open(
      `${site.loader}<game-2048></game-2048><game-reversi></game-reversi>`,
    );
    const devtools = await page.createCDPSession();
    await devtools.send('Emulation.setEmulatedMedia', {
      features: [{ name: 'forced-colors', value: 'active' }],
    });
    const styleOf = async (tag, part, property, pseudo) => {
      await ready(page, tag);
      return page.evaluate(
        (...args) =>
          getComputedStyle(window.game.shadowRoot.querySelector(`[part~=${args[0]}]`), args[2])[
            args[1]
          ],
        part,
        property,
        pseudo,
      );
    };
    expect(await styleOf('game-2048', 'tile', 'borderTop')).toBe('2px solid rgb(0, 0, 0)');
    expect(await styleOf('game-2048', 'pause', 'borderTop')).toBe('1px solid rgb(0, 0, 0)');
    expect(await styleOf('game-reversi', 'disc', 'backgroundImage', '::before')).toContain(
      'gradient',
    );
  });
});

describe('loading', () => {
  it('leaves a tag that is taken to its owner', async () => {
    const taken = `<script>customElements.define('game-2048', class extends HTMLElement { theirs = true })</script>`;
    const page = await site.open(
      `${taken}${site.loader}<script src="/arcade.classic.js"></script><game-2048></game-2048><ball-pool></ball-pool>`,
    );
    await ready(page, 'ball-pool');
    expect([await page.$eval('game-2048', (game) => game.theirs), page.errors]).toEqual([true, []]);
  });

  it('takes properties that were set before the upgrade, and adds no global', async () => {
    const early = `<script>window.names = Object.keys(window); Object.assign(document.querySelector('game-2048'), { size: 5, noSave: true, paused: true, strings: { score: 'Pts' } })</script>`;
    const page = await site.open(`<game-2048></game-2048>${early}${site.loader}`);
    await ready(page, 'game-2048');
    const found = await page.evaluate(
      `[game.variant, game.hasAttribute('paused'), game.shadowRoot.textContent.includes('Pts')]`,
    );
    expect([found, await page.evaluate('indexedDB.databases()')]).toEqual([
      ['size=5', true, true],
      [],
    ]);
    const added = await page.evaluate(
      'Object.keys(window).filter((name) => !names.includes(name))',
    );
    expect(added.filter((name) => !/^(names|game|lit\w+|reactiveElement\w+)$/.test(name))).toEqual(
      [],
    );
  });

  async function openBlocking(pattern, markup) {
    const page = await site.newTab();
    page.blocked = pattern;
    await page.setRequestInterception(true);
    page.on('request', (request) =>
      page.blocked?.test(request.url()) ? request.abort() : request.continue(),
    );
    await page.goto(site.publish(markup));
    return page;
  }

  it('keeps fallback content, and says so, when a chunk fails', async () => {
    const page = await openBlocking(
      /\/every-game-/,
      `${site.loader}<game-2048><p>Soon</p></game-2048>`,
    );
    await page.waitForFunction('problems.length > 0');
    expect([
      await page.evaluate('problems'),
      await page.$eval('p', (text) => text.offsetHeight > 0),
    ]).toEqual([['load-failed'], true]);
  });

  it('has the menu fetch a game only when it is chosen, and offer a retry that works', async () => {
    const page = await openBlocking(
      /\/(ball-pool|every-game)-/,
      `${site.loader}<mode-menu games="ball-pool 2048"></mode-menu>`,
    );
    const find = (name) =>
      page.waitForFunction(
        (part) => document.querySelector('mode-menu').shadowRoot?.querySelector(`[part~=${part}]`),
        {},
        name,
      );
    const press = async (name) => {
      await find(name);
      await unguarded(page);
      await (await find(name)).click();
    };
    await press('play');
    await find('card');
    expect(page.requests.filter((url) => /ball-pool|2048|every-game/.test(url))).toEqual([]);
    await press('new-game');
    await find('retry');
    page.blocked = undefined;
    await press('retry');
    await page.waitForFunction(() => document.querySelector('ball-pool')?.state, {
      timeout: 15_000,
    });
  });

  it('loads no other game, and no physics, for 2048', async () => {
    const page = await site.open(`${site.loader}<game-2048></game-2048>`);
    await ready(page, 'game-2048');
    const sources = await Promise.all(
      page.requests
        .filter((url) => url.endsWith('.js'))
        .map(async (url) => (await fetch(url)).text()),
    );
    expect(
      sources.filter((source) => /positionImpulse|outflank|Triple Tiles/.test(source)),
    ).toEqual([]);
  });

  it.each([320, 583, 584, 900])(
    'keeps the room of a daily’s statistics, at %i px',
    async (width) => {
      const page = await site.open(`<link rel="stylesheet" href="/arcade.css">
      <body style="margin: 0; width: ${width}px"><game-sudoku id="daily" seed="daily"></game-sudoku>
      <game-stats for="daily"></game-stats><game-stats for="daily" archive></game-stats>`);
      const heights = () => page.$$eval('game-stats', (all) => all.map((one) => one.offsetHeight));
      const before = await heights();
      await page.addScriptTag({ url: '/arcade.js', type: 'module' });
      await page.waitForSelector('[archive] >>> button[part~=day]', { visible: true });
      // A year has months of five weeks and of six.
      for (let month = 0; month < 12; month++) {
        expect(await heights()).toEqual(before);
        await page.$eval('[archive] >>> [part~=previous-month]', (button) => button.click());
      }
    },
  );

  it.each([320, 700])('does not shift the page with arcade.css, at %i px', async (width) => {
    const markup =
      elements.map(({ tag }) => `<${tag}>Loading</${tag}>`).join('') +
      '<game-2048 no-toolbar size="5x3"></game-2048><mode-menu><game-2048></game-2048></mode-menu>';
    const page = await site.open(`<link rel="stylesheet" href="/arcade.css">${markup}`);
    await page.setViewport({ width, height: 900 });
    const boxes = () =>
      page.$$eval('body > *', (all) =>
        all
          .map(({ localName, offsetTop, offsetHeight }) => [localName, offsetTop, offsetHeight])
          .filter(([, , height]) => height),
      );
    const before = await boxes();
    await page.addScriptTag({ url: '/arcade.js', type: 'module' });
    for (const { tag } of elements) await ready(page, tag);
    expect([before.length, await boxes()]).toEqual([elements.length + 2, before]);
  });
});
