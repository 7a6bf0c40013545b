// The pages that the guides lead to, served as the manual advises, with a server on another origin.
import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawnServer } from '../../server/test/support/process.js';
import { jwt, SECRET } from '../../server/test/support/readers.js';
import { serveGzipped } from './serve-gzipped.js';

const TILE = '[part~=tile]';
const START = '[part~=start]';

export const pageWith = (body, { script = '/arcade.js', lang = 'en', head = '' } = {}) =>
  `<!doctype html><html lang="${lang}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>A game</title><link rel="icon" href="data:,">${head}<script type="module" src="${script}"></script>${body}`;

async function startServer(folder) {
  execSync('npm run --silent install:server && node server/build.js', { stdio: 'inherit' });
  const daily = {
    game: '2048',
    seed: 'daily',
    timeZone: 'Europe/London',
    attempts: 1,
    options: { timeLimit: 180 },
  };
  const config = join(folder, 'arcade.json');
  writeFileSync(config, JSON.stringify({ origins: ['*'], boards: { daily } }));
  const env = { DATABASE_URL: join(folder, 'arcade.db'), ARCADE_PLAYER_SECRET: SECRET };
  return spawnServer(['--config', config], env);
}

/** Each page has an `address`, and a `sign` in its game's shadow root that it can be played. */
export async function serveRealPages() {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-bench-'));
  const server = await startServer(folder);
  const board = `server="${server.url}/v1/boards/daily" player-token="${jwt({ sub: 'reader' })}"`;
  const pages = {
    plain: { sign: TILE, text: pageWith('<game-2048 id="g"></game-2048>') },
    ownScript: {
      sign: TILE,
      text: pageWith('<game-2048 id="g"></game-2048>', { script: '/tags/game-2048.js' }),
    },
    german: {
      sign: TILE,
      text: pageWith(
        `<game-2048 id="g" seed="daily" time-zone="Europe/Berlin" attempts="1" share></game-2048>
         <game-stats for="g"></game-stats>`,
        { lang: 'de' },
      ),
    },
    fruit: {
      sign: START,
      text: pageWith(
        '<ball-pool id="g" skin="fruit" time-limit="90" attempts="3" start-screen></ball-pool>',
      ),
    },
    server: {
      sign: START,
      text: pageWith(`<game-2048 id="g" ${board}></game-2048><score-board for="g"></score-board>`),
    },
  };
  const texts = Object.entries(pages).map(([name, { text }]) => [`/${name}.html`, text]);
  const site = await serveGzipped('dist', Object.fromEntries(texts));
  for (const [name, page] of Object.entries(pages)) page.address = `${site.origin}/${name}.html`;
  return {
    pages,
    async close() {
      site.close();
      await server.stop();
      rmSync(folder, { recursive: true });
    },
  };
}
