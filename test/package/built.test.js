import { execFileSync } from 'node:child_process';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { elements, games } from '../../tools/catalogue.js';
import { itWithReference } from '../support/reference-data.js';
import { ready, startSite } from '../support/site.js';

let site;
beforeAll(async () => (site = await startSite()));
afterAll(() => site.close());

const KEYS = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];

async function open2048(context) {
  const page = await site.open(`${site.loader}<game-2048></game-2048>`, { context });
  await ready(page, 'game-2048');
  return page;
}

async function pressKeys(page, count) {
  await page.evaluate('game.focus()');
  for (let index = 0; index < count; index++) await page.keyboard.press(KEYS[index % 4]);
}

describe('the built files, from another origin', () => {
  it('play by keys, and resume after a reload', async () => {
    const page = await open2048();
    await pressKeys(page, 24);
    const before = await page.evaluate('[game.state, game.best, game.replay()]');
    expect(before[1]).toBeGreaterThan(0);
    await page.reload();
    await ready(page, 'game-2048');
    expect(await page.evaluate('[game.state, game.best, game.replay()]')).toEqual(before);
    expect([page.errors, await page.evaluate('problems')]).toEqual([[], []]);
    expect(await page.evaluate('indexedDB.databases()')).toEqual([
      { name: 'arcade-elements', version: 1 },
    ]);
  });

  it('keep the moves made in the instant before a reload', async () => {
    const page = await open2048();
    const moves = `for (let i = 0; i < 15; i++) game.play(game.legalMoves()[0]); sessionStorage.state = JSON.stringify(game.state)`;
    await Promise.all([page.waitForNavigation(), page.evaluate(`${moves}; location.reload()`)]);
    await ready(page, 'game-2048');
    expect(await page.evaluate('JSON.stringify(game.state)')).toBe(
      await page.evaluate('sessionStorage.state'),
    );
  });

  it('never let a stale tab overwrite newer progress', async () => {
    const stale = await open2048();
    const active = await open2048(stale.browserContext());
    await pressKeys(active, 24);
    const newer = await active.evaluate('[game.state, game.best]');
    // Reading the save again makes sure that it has been written.
    await active.reload();
    await stale.evaluate('game.play(game.legalMoves()[0])');
    await stale.waitForFunction('problems.length > 0', { polling: 20 });
    expect(await stale.evaluate('[problems, game.best]')).toEqual([['save-conflict'], newer[1]]);
    await stale.evaluate('game.play(game.legalMoves()[0])');
    await stale.close({ runBeforeUnload: true });
    await active.reload();
    await ready(active, 'game-2048');
    expect(await active.evaluate('[game.state, game.best]')).toEqual(newer);
  });

  it('bring a tab up to date when the player returns to it', async () => {
    const first = await open2048();
    const second = await open2048(first.browserContext());
    await pressKeys(second, 24);
    const state = await second.evaluate('JSON.stringify(game.state)');
    // A person's switch of tabs takes longer than the last write does.
    await second.waitForFunction(async () => {
      const result = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const store = (await result(indexedDB.open('arcade-elements')))
        .transaction('records')
        .objectStore('records');
      return (
        (await result(store.get(['2048', 'default', '', '', 'head']))).moveCount ===
        window.game.replay().moves.length
      );
    });
    await first.bringToFront();
    await first.waitForFunction(
      (wanted) => JSON.stringify(window.game.state) === wanted,
      {},
      state,
    );
    expect(await first.evaluate('problems')).toEqual([]);
  });

  it('fetch nothing until a tag appears, also in a shadow root', async () => {
    const page = await site.open(`${site.loader}<div></div>`);
    expect(page.requests.filter((url) => url.includes('chunks'))).toEqual([]);
    const size = await page.evaluate(async (loader) => {
      const root = document.querySelector('div').attachShadow({ mode: 'open' });
      await (await eval(`import('${loader}')`)).discover(root);
      const game = root.appendChild(document.createElement('game-2048'));
      game.size = 5;
      await customElements.whenDefined('game-2048');
      await game.ready;
      return game.state.board.length;
    }, `${site.files.origin}/arcade.js`);
    expect(size).toBe(5);
  });

  itWithReference('2048/save-midgame.json', 'import a real save of the original', async (text) => {
    const page = await open2048();
    await page.evaluate((save) => window.game.importSave(save), text);
    const { grid, score } = JSON.parse(JSON.parse(text).gameState);
    const { board } = await page.evaluate('game.state');
    for (const { position, value } of grid.cells.flat().filter(Boolean))
      expect(board[position.y][position.x]).toBe(value);
    expect(await page.evaluate('[game.score, game.best]')).toEqual([
      score,
      Number(JSON.parse(text).bestScore),
    ]);
  });
});

describe('the package’s entries, in Node', () => {
  const names = (list) => list.map(({ className }) => className).sort();
  const KIT =
    'Random allowance between css deferred defineGame defineRules faces flag gridCursor hashText hints html keypad nothing oneOf opponent realTime searchIn svg swipes'.split(
      ' ',
    );
  it.each([
    ['', names(elements)],
    ['/classes', names(elements)],
    ['/headless', ['createGame', 'registerGame', 'verifyReplay']],
    ['/kit', KIT],
    ['/dist/arcade.kit.js', KIT],
    ['/languages', ['registerLanguage']],
    ['/ai', ['solveReversi', 'suggest']],
    ['/saves', ['clearSaves', 'listSaves']],
    ['/dist/arcade.js', ['discover', 'registerLanguage']],
    ['/dist/arcade.classic.js', []],
    ['/dist/arcade.saves.js', ['clearSaves', 'listSaves']],
    ...elements.map(({ tag, className }) => [`/${tag}`, [className]]),
    ...games.map(({ id }) => [`/headless/${id}`, ['createGame', 'verifyReplay']]),
  ])('arcade-elements%s exports %j', (entry, exported) => {
    const script = `console.log(JSON.stringify(Object.keys(await import('arcade-elements${entry}'))))`;
    const output = execFileSync(process.execPath, ['--input-type=module', '-e', script]);
    expect(JSON.parse(output)).toEqual(exported);
  });
});
