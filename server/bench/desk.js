// The desk in a browser, with 200 boards, 100,000 codes and a million entries.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { median, report, whole } from '../../test/bench/report.js';
import { chromiumOptions } from '../../tools/browser.js';
import { postgresUrl, startPostgres } from '../../tools/postgres.js';
import { ADMIN_TOKEN } from '../test/support/client.js';
import { spawnServer } from '../test/support/process.js';
import { query } from '../test/support/sql.js';
import { fill } from './fill.js';

const ENTRIES = 1_000_000;
const BOARDS = 200;
const CODES = 100_000;
const ROUNDS = 5;

const dayOf = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

const email = { name: 'email', label: 'Your email address', type: 'email', required: true };

/** One board has all that is large: the entries, the codes, a form, and two years of puzzles. */
const million = {
  game: '2048',
  entry: [email],
  rewards: [{ score: 0, label: 'A bun' }],
  puzzles: Object.fromEntries(
    Array.from({ length: 730 }, (_, index) => [
      dayOf(index - 700),
      { board: '2 2 .\n. 4 .\n. . 8' },
    ]),
  ),
};

/** Each page, with what shows that it is whole. */
const PAGES = {
  'The boards': ['#/', `.board:nth-of-type(${BOARDS})`],
  'A new campaign': ['#/new/campaign', 'desk-preview > *'],
  Overview: ['#/boards/million', 'desk-chart canvas'],
  Winners: ['#/boards/million/winners', '.entry .answers'],
  Results: ['#/boards/million/results', '.entry .answers'],
  Entrants: ['#/boards/million/entrants', '.row .answers'],
  Codes: ['#/boards/million/codes', 'wa-progress-bar'],
  Puzzles: ['#/boards/million/puzzles', 'desk-preview > *'],
  Share: ['#/boards/million/share', '.unfurled'],
  Settings: ['#/boards/million/settings', 'desk-preview > *'],
};

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function prepare(server, url) {
  const ask = async (...request) => assert.ok((await server.admin(...request)).status < 300);
  await ask('PUT', 'boards/million', million);
  for (let number = 1; number < BOARDS; number++)
    await ask('PUT', `boards/campaign-${number}`, { game: '2048', reward: { score: 0 } });
  const rows = Array.from({ length: CODES }, (_, index) => `${index};BUN-${index};5,00`);
  const sheet = ['Nr;Code;Value', ...rows].join('\r\n');
  report(
    'Reading 100,000 codes',
    `${whole(await timed(() => ask('POST', 'codes/preview', sheet)))} ms`,
  );
  report(
    'Adding them',
    `${whole(await timed(() => ask('POST', 'boards/million/codes', sheet)))} ms`,
  );

  const { day } = await server.anyone.board('million');
  await server.stop('SIGTERM');
  await fill(url, { entries: ENTRIES, spans: ['all', `day ${day}`], day, keys: ['key'] });
  const [before, after] = JSON.stringify([{ ...email, value: '?@example.com' }]).split('?');
  await query(
    url,
    `insert into answers select id, 'million', null, '${before}' || id || '${after}', ${Date.now()}, ${Date.now()} from players;
    update codes set player_id = position + 1, given_at = ${Date.now()}, merit = 0, label = 'A bun' where position < ${CODES / 2};
    insert into activity (board, day, plays, finishes) values ('million', '${day}', ${ENTRIES}, ${ENTRIES})`,
  );
  if (url.startsWith('postgres:')) await query(url, 'vacuum analyze');
}

async function measure(engine, DATABASE_URL, browser) {
  console.log(`\n### ${engine}`);
  const start = () => spawnServer(['--config', configPath], { DATABASE_URL });
  let server = await start();
  const page = await browser.newPage();
  try {
    await prepare(server, DATABASE_URL);
    server = await start();
    await page.goto(`${server.url}/admin#token=${ADMIN_TOKEN}`);
    async function visit(hash, selector) {
      await page.evaluate((hash) => void (location.hash = hash), hash);
      await page.waitForSelector(selector);
    }
    const tell = (name, times) =>
      report(
        name,
        `${whole(median(times))} ms at the median, ${whole(Math.max(...times))} ms at worst`,
        '1,000 ms',
      );
    for (const [name, target] of Object.entries(PAGES)) {
      const times = [];
      for (let round = 0; round < ROUNDS; round++) {
        await visit('#/webhook', 'desk-webhook .callout');
        times.push(await timed(() => visit(...target)));
      }
      tell(name, times);
    }
    for (const [name, path] of Object.entries({
      'A search of the results with no hit': 'entries?search=nobody',
      'A search of the entrants with no hit': 'entrants?search=nobody@example.com',
    })) {
      const times = [];
      for (let round = 0; round < ROUNDS; round++)
        times.push(
          await timed(async () =>
            assert.equal((await server.admin('GET', `boards/million/${path}`)).status, 200),
          ),
        );
      tell(name, times);
    }
    report('Load average', loadavg()[0].toFixed(1));
  } finally {
    await page.close();
    await server.stop();
  }
}

const folder = mkdtempSync(join(tmpdir(), 'arcade-bench-'));
const configPath = join(folder, 'arcade.json');
writeFileSync(configPath, '{}');
const browser = await puppeteer.launch(chromiumOptions());
let postgres;
try {
  await measure('SQLite', join(folder, 'arcade.db'), browser);
  postgres = await startPostgres({ isDurable: true });
  await measure('PostgreSQL', postgresUrl(postgres.folder, 'postgres'), browser);
} finally {
  await browser.close();
  await postgres?.remove();
  rmSync(folder, { recursive: true });
}
