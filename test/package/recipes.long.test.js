// `npm test` opens every recipe, and the full tests also play each one through.
import { readdirSync } from 'node:fs';
import { solveReversi } from 'arcade-elements/ai';
import { createGame } from 'arcade-elements/headless';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { serveShowcase } from '../../tools/showcase/serve.js';
import { isLongRun } from '../support/depth.js';
import { faults, shown, startShowcase, textOf } from '../support/showcase.js';
import { ready, unguarded } from '../support/site.js';

const RECIPES = readdirSync('stories/showcase/recipes');
const GAMES = 'game-2048, ball-pool, triple-tiles, game-reversi';
const KEYS = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];

let showcase;
/** The showcase as `npm start` serves it. */
let started;
beforeAll(async () => {
  showcase = await startShowcase();
  started = await serveShowcase(showcase.folder, 0);
});
afterEach(() => showcase.closeTabs());
afterAll(async () => {
  await showcase.close();
  await started.close();
});

const movesIn = (page) => page.evaluate('game.replay().moves');

/** Takes left or down where it can, which scores a few hundred at least. Also runs in a page. */
function playTo(score, game = window.game) {
  while (game.status === 'playing' && game.score < score)
    ['left', 'down', 'right', 'up'].some((move) => game.play(move));
  return game.replay();
}

async function pressKeys(page, count) {
  for (let index = 0; index < count; index++) await page.keyboard.press(KEYS[index % 4]);
}

async function expectToFitPhone(page) {
  await page.setViewport({ width: 360, height: 740 });
  await expect
    .poll(() => page.evaluate('document.documentElement.scrollWidth'), { timeout: 5000 })
    .toBe(360);
}

async function expectPlayable(page, heading) {
  await ready(page, 'ball-pool');
  expect(await page.evaluate('document.body.innerText')).toContain(heading);
  await page.click('ball-pool >>> [part~=board]');
  await page.waitForFunction('game.state.balls.length > 0');
  expect([page.errors, await page.evaluate(faults)]).toEqual([[], []]);
}

it('/recipes/ lists every recipe, and shows its source', async () => {
  const page = await showcase.site.newTab();
  await page.goto(`${showcase.address}recipes`);
  const links = await page.$$eval('.recipes a', (all) => all.map(({ href }) => href));
  expect(links.toSorted()).toEqual(
    RECIPES.map((name) => `${showcase.address}recipes/${name}/`).toSorted(),
  );
  await page.click('.recipes button');
  await shown(page, '#source code');
  expect(await textOf(page, '#source code')).toMatch(/^<!doctype html>/);
  expect(page.errors).toEqual([]);
});

it.each(
  RECIPES.filter((name) => !['coupon', 'not-found', 'friends', 'subscribers'].includes(name)),
)('%s opens with no error, and fits a phone', async (name) => {
  const page = await showcase.visit(`recipes/${name}/`, GAMES);
  await expectToFitPhone(page);
  expect([page.errors, await page.evaluate(faults)]).toEqual([[], []]);
});

it('the 404 page answers a missing address of any depth, with status 404', async () => {
  const page = await showcase.site.newTab();
  expect((await page.goto(`${started.origin}/no/such/page.html`)).status()).toBe(404);
  await expectPlayable(page, 'This page has sunk.');
  await expectToFitPhone(page);
});

// The server's own tests play this recipe to its code.
it('the coupon says that it needs its server where there is none', async () => {
  const page = await showcase.visit('recipes/coupon/', 'game-2048');
  await shown(page, '#missing');
  await shown(page, 'game-2048 >>> [part~=practice]');
  await expectToFitPhone(page);
});

// The server's own tests play these two as well.
it.each(['friends', 'subscribers'])(
  '%s says that it needs its server where there is none',
  async (name) => {
    const page = await showcase.visit(`recipes/${name}/`, 'game-2048');
    await shown(page, '#missing');
    await expectToFitPhone(page);
    expect(page.errors).toEqual([]);
  },
);

describe('the server of `npm start`', () => {
  const asPage = { headers: { accept: 'text/html' } };

  it('adds the last slash to a folder’s address, and keeps its query', async () => {
    const { url, status } = await fetch(`${started.origin}/recipes/daily?from=mail`, asPage);
    expect([url, status]).toEqual([`${started.origin}/recipes/daily/?from=mail`, 200]);
  });

  it('says that a part is being built or has failed, and serves it once it is there', async () => {
    let finish;
    const { origin, close } = await serveShowcase(showcase.folder, 0, undefined, [
      { section: 'recipes', name: 'The list', ready: new Promise((resolve) => (finish = resolve)) },
      { section: 'v1', name: 'The leaderboard', ready: Promise.reject(Error('No compiler.')) },
    ]);
    onTestFinished(close);
    const held = fetch(`${origin}/recipes/coupon/arcade.json`);
    const notice = await fetch(`${origin}/recipes/`, asPage);
    expect([notice.status, notice.headers.has('refresh')]).toEqual([503, true]);
    expect(await notice.text()).toContain('The list is being built');
    const failed = await fetch(`${origin}/v1/boards/coupon`);
    expect([failed.status, await failed.text()]).toEqual([
      503,
      'The leaderboard could not be built.',
    ]);
    finish();
    expect(await (await held).json()).toHaveProperty('boards');
  });
});

if (isLongRun)
  describe('played through', () => {
    it('the 404 page plays once the server has gone', async () => {
      const server = await showcase.serveStatic();
      const page = await showcase.visit(`${server.address}recipes/not-found/`, 'ball-pool');
      await shown(page, '#kept');
      const [missing] = await Promise.all([page.waitForNavigation(), page.click('#kept a')]);
      expect(missing.status()).toBe(404);
      await ready(page, 'ball-pool');
      server.close();
      await page.reload();
      await expectPlayable(page, 'You are offline.');
    });

    it('the newspaper deals the date’s game once, and counts it', async () => {
      const today = () => new Date().toLocaleDateString('sv');
      const dayBefore = today();
      const page = await showcase.visit('recipes/daily/', 'game-2048');
      const { seed } = (await page.evaluate(playTo, Number.MAX_SAFE_INTEGER)).options;
      expect([dayBefore, today()]).toContain(seed);
      const twin = createGame('2048', { seed, undos: 0 });
      playTo(Infinity, twin);
      await page.reload();
      await ready(page, 'game-2048');
      await shown(page, 'game-2048 >>> [part~=share]');
      await shown(page, 'game-stats >>> [part~=chart]');
      expect(await textOf(page, 'game-stats >>> [part~=best] dd')).toBe(
        twin.score.toLocaleString('en'),
      );
      expect([page.errors, await page.evaluate(faults)]).toEqual([[], []]);
    });

    it('the host’s toolbar shows and drives a bare board', async () => {
      const page = await showcase.visit('recipes/toolbar/', 'game-2048');
      const enabled = () => page.$$eval('button:enabled', (all) => all.map(({ name }) => name));
      expect(await page.$('game-2048 >>> [part~=toolbar]')).toBeNull();
      await shown(page, 'button:enabled');
      expect(await enabled()).toEqual(['hint', 'pause', 'newGame']);
      await page.evaluate(playTo, 20);
      await pressKeys(page, 4);
      const moves = await movesIn(page);
      const scores = [await textOf(page, '#score'), await textOf(page, '#best')].map(Number);
      expect(scores).toEqual(await page.evaluate('[game.score, game.best]'));
      await page.click('[name=undo]');
      expect(await movesIn(page)).toEqual(moves.slice(0, -1));
      await page.click('[name=redo]');
      expect(await movesIn(page)).toEqual(moves);
      await page.click('[name=hint]');
      await shown(page, 'game-2048 >>> [part~=hinted]');
      await page.click('[name=pause]');
      await shown(page, 'game-2048:state(paused)');
      expect(await enabled()).toEqual(['newGame']);
      page.once('dialog', (question) => question.dismiss());
      await page.click('[name=newGame]');
      expect(await movesIn(page)).toEqual(moves);
      page.once('dialog', (question) => question.accept());
      await page.click('[name=newGame]');
      expect([await textOf(page, '#score'), await movesIn(page)]).toEqual(['0', []]);
      expect(await enabled()).toEqual(['hint', 'pause', 'newGame']);
    });

    it('the campaign asks for its rules, and plays with its pictures in a cross-origin frame', async () => {
      const page = await showcase.site.open(
        `<iframe src="${showcase.address}recipes/brand/" width="400" height="800"></iframe>`,
      );
      const frame = await (await page.$('iframe')).contentFrame();
      await ready(frame, 'ball-pool');
      const attemptsAfter = async (selector) => {
        await unguarded(frame);
        await frame.click(selector);
        return frame.evaluate('game.attemptsLeft');
      };
      expect(await attemptsAfter('ball-pool >>> [part~=start]')).toBe(3);
      expect(await attemptsAfter('input')).toBe(3);
      expect(await attemptsAfter('ball-pool >>> [part~=start]')).toBe(2);
      await attemptsAfter('ball-pool >>> [part~=board]');
      await frame.waitForFunction('game.state.balls.length > 0 && game.timeLeftMs < 90_000');
      await frame.evaluate('game.end()');
      await shown(frame, '[slot=over]');
      expect(new Set(page.requests.filter((url) => url.endsWith('.svg'))).size).toBe(13);
      expect([page.errors, await frame.evaluate(faults)]).toEqual([[], []]);
    });

    describe('the Reversi puzzle', () => {
      const mirrorOf = async (page) => {
        const { options, moves } = await page.evaluate('game.replay()');
        const game = createGame('reversi', options);
        for (const move of moves) game.play(move);
        return game;
      };

      it('prints what the solver finds for every move', async () => {
        const page = await showcase.visit('recipes/puzzle/', 'game-reversi');
        const solved = {};
        for (const move of await page.evaluate('game.legalMoves()')) {
          const game = await mirrorOf(page);
          game.play(move);
          const margin = (await solveReversi(game)).score * (game.state.turn === 'black' ? 1 : -1);
          solved[move] = `${margin > 0 ? 'wins' : 'loses'} by ${Math.abs(margin)}`;
        }
        const printed = await page.$$eval('tbody tr', (rows) =>
          rows.map(({ cells }) => [...cells].map((cell) => cell.textContent)),
        );
        expect(Object.fromEntries(printed)).toEqual(solved);
        expect(Object.values(solved).filter((result) => result.startsWith('wins'))).toHaveLength(1);
      });

      it('tells the reader that the corner loses, and lets the best line win', async () => {
        const page = await showcase.visit('recipes/puzzle/', 'game-reversi');
        async function click(square) {
          await page.click(`game-reversi >>> [data-square=${square}]`);
          await page.waitForFunction('game.state.turn !== "white"');
        }
        await click('h8');
        expect(await textOf(page, 'figcaption')).toBe('With best play, h8 loses by 8.');
        await page.click('game-reversi >>> [part~=undo]');
        for (let game; (game = await mirrorOf(page)).status === 'playing';)
          await click((await solveReversi(game)).move);
        expect(await textOf(page, 'figcaption')).toBe('With best play, b2 wins by 6.');
        expect(await page.evaluate('game.outcome')).toBe('won');
      });
    });

    it('the custom input sources send moves from a pad and from typed words', async () => {
      const page = await showcase.visit('recipes/input/', 'game-2048');
      const twin = createGame('2048', await page.evaluate('game.replay().options'));
      for (const move of ['left', 'up', 'right', 'down']) {
        await page.click(`#pad [value=${move}]`);
        twin.play(move);
      }
      const taken = ['left', 'down', 'up'].filter((move) => twin.play(move));
      await page.type('[name=words]', 'Left. down. Jump, “up”!\n');
      expect(await movesIn(page)).toEqual(twin.replay().moves);
      expect(await textOf(page, 'output')).toBe(`Played ${taken.length} of 4.`);
    });
  });
