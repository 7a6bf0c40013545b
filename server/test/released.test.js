// What 0.2.0 left behind: its database, what its pages stored, and those pages themselves.
/* global game */
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { releasedScript } from '../../test/support/old-release.js';
import { ready, startSite, unguarded } from '../../test/support/site.js';
import { refusalOf } from './support/client.js';
import { play } from './support/plays.js';
import { CHECKOUT, ENGINES, newDatabase } from './support/scratch.js';
import { serve } from './support/serve.js';
import { query } from './support/sql.js';

const fixture = (name) => readFileSync(`${CHECKOUT}/test/fixtures/0.2.0/${name}`, 'utf8');

let site;
beforeAll(async () => (site = await startSite()));
afterAll(() => site.close());

async function press(page, selector) {
  await page.waitForSelector(selector, { visible: true });
  await unguarded(page);
  await page.click(selector);
}

const heardResult = (page) =>
  page.waitForFunction('window.result', { polling: 30 }).then((found) => found.jsonValue());

const LISTENER = `<script>addEventListener('game-result', ({ detail }) => window.result = detail)</script>`;

// Three days of a daily: an anonymous player, a reader, a banned player and one with a hidden name.
describe.each(ENGINES)('the database of 0.2.0, on %s', (engine) => {
  const then = JSON.parse(fixture(`${engine.toLowerCase()}.json`));

  async function upgraded() {
    const url = await newDatabase(engine);
    await query(url, fixture(`${engine.toLowerCase()}.sql`));
    vi.setSystemTime('2026-12-03T12:05:00Z');
    return serve(url, then.config, { ARCADE_PLAYER_SECRET: 'the-secret-of-the-readers' });
  }

  it('gives every player and the admin what it gave them', async () => {
    const server = await upgraded();
    for (const { who, path, body } of then.answers) {
      const answer = await server.as(then.tokens[who]).get(`/v1/boards/${path}`);
      expect(answer.body, `${who}: ${path}`).toMatchObject(body);
    }
    expect((await server.admin('GET', 'boards/daily/entries')).body).toMatchObject(then.entries);
    const { body } = await server.anyone.get(`/v1/entries/${then.watched.id}/replay`);
    expect(body).toEqual(then.watched.replay);
  });

  it("makes each player's record and name of their entries, and an archive of their days", async () => {
    const server = await upgraded();
    const ada = server.as(then.tokens.ada);
    const own = then.entries.entries.filter(({ name }) => name === 'Ada').reverse();
    const best = Math.max(...own.map(({ score }) => score));
    expect(await ada.stats('daily')).toEqual({
      played: 3,
      won: 0,
      best,
      streak: 3,
      longestStreak: 3,
      days: own.map(({ day, score }) => ({ day, played: 1, won: 0, best: score, ranked: true })),
    });
    expect(await ada.board('daily')).toMatchObject({
      player: { name: 'Ada', best, streak: 3 },
      rewards: [{ label: '', code: 'BUN-1' }],
    });
    const { body: replay } = await server.admin('GET', `entries/${own[0].id}/replay`);
    expect((await ada.get(`/v1/boards/daily/days/${own[0].day}`)).body.options).toEqual(
      replay.options,
    );
  });

  it('takes the run that was open, and keeps its seeds, codes, attempts and bans', async () => {
    const server = await upgraded();
    const ada = server.as(then.tokens.ada);
    const played = play('2048', then.openRun);
    const { body } = await ada.send(then.openRun, { replay: played.replay() });
    expect(body).toMatchObject({ score: played.score, reward: 'BUN-1' });
    expect(refusalOf(await ada.start('daily'))).toBe('403 no-attempts');
    expect(refusalOf(await server.as(then.tokens.banned).start('daily'))).toBe('403 banned');
    expect(await (await server.newPlayer()).finish('daily')).toMatchObject({
      options: { seed: then.openRun.options.seed },
      reward: 'BUN-5',
    });
  });

  it('lets today’s page finish the run that a page of 0.2.0 had stored', async () => {
    const server = await upgraded();
    const { origin, records, replay } = then.browser;
    const page = await site.open('');
    await page.evaluate(
      async (entries) => {
        const opening = indexedDB.open('arcade-elements');
        opening.onupgradeneeded = () => opening.result.createObjectStore('records');
        await new Promise((resolve) => (opening.onsuccess = resolve));
        const writing = opening.result.transaction('records', 'readwrite');
        for (const [key, value] of entries) writing.objectStore('records').put(value, key);
        await new Promise((resolve) => (writing.oncomplete = resolve));
      },
      JSON.parse(JSON.stringify(records).replaceAll(origin, server.url)),
    );
    const tag = `<game-2048 id="g" server="${server.url}/v1/boards/free"></game-2048>`;
    await page.goto(site.publish(LISTENER + site.loader + tag));
    await ready(page, '#g');
    expect(await page.evaluate('game.replay()')).toEqual(replay);
    const score = await page.evaluate('while (game.play(game.legalMoves()[0])); game.score');
    expect(await heardResult(page)).toMatchObject({ score, rank: 1 });
  });
});

describe('a page of 0.2.0', () => {
  const reward = { score: 0, codes: ['BUN-1'] };
  it.each([
    ['game-2048', { game: '2048', options: { size: 3 }, seed: 'daily', attempts: 1, reward }],
    ['ball-pool', { game: 'ball-pool', options: { timeLimit: 2 }, graceSeconds: 120, reward }],
  ])('plays <%s> for today’s server, and is ranked, rewarded and named', async (tag, board) => {
    const server = await serve(await newDatabase('SQLite'), { origins: ['*'], boards: { board } });
    const page = await site.open(`${LISTENER}${releasedScript(site)}
      <${tag} id="g" server="${server.url}/v1/boards/board"></${tag}><score-board for="g"></score-board>`);
    await ready(page, '#g');
    await press(page, '#g >>> [part~=start]');
    await page.waitForFunction(() => !game.shadowRoot.querySelector('[part=dialog]'));
    await page.evaluate('while (game.legalMoves().length && game.play(game.legalMoves()[0]));');
    expect(await heardResult(page)).toMatchObject({ rank: 1, total: 1, reward: 'BUN-1' });
    await press(page, '#g >>> [part~=name]');
    await page.keyboard.type('Ada\n');
    await page.waitForFunction(() =>
      document.querySelector('score-board').shadowRoot.textContent.includes('Ada'),
    );
    expect([await page.evaluate('problems'), page.errors]).toEqual([[], []]);
  });
});
