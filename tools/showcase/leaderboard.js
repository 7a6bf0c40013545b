import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { tokenFor } from '../../stories/showcase/recipes/subscribers/token.js';
import { runQuietly } from './run.js';

const SECRET = randomUUID();

const configOf = (recipe) =>
  JSON.parse(readFileSync(`stories/showcase/recipes/${recipe}/arcade.json`, 'utf8'));

/** Every visitor of the subscribers' recipe is this one reader. */
export const demonstrationToken = () => tokenFor({ id: 1, name: 'A subscriber' }, SECRET);

/** Installs and builds the server, from the dist/ that is there. */
export async function buildLeaderboard() {
  await runQuietly(['../tools/install.js'], { cwd: 'server' });
  await runQuietly(['server/build.js']);
}

/** The built leaderboard server with the recipes' boards, on a database that lasts until it is closed or the process ends. */
export async function startLeaderboard() {
  const { startServer } = await import('../../server/dist/server.js');
  const folder = mkdtempSync(join(tmpdir(), 'arcade-leaderboard-'));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  process.once('exit', remove);
  const configPath = join(folder, 'arcade.json');
  const configs = ['coupon', 'friends', 'subscribers'].map(configOf);
  const origins = configs.flatMap((config) => config.origins);
  const boards = Object.assign({}, ...configs.map((config) => config.boards));
  writeFileSync(configPath, JSON.stringify({ origins, boards }));
  const server = await startServer({
    configPath,
    port: 0,
    host: '127.0.0.1',
    env: {
      DATABASE_URL: join(folder, 'arcade.db'),
      ARCADE_PLAYER_SECRET: SECRET,
      LOG_LEVEL: 'warn',
    },
  });
  async function close() {
    await server.close();
    remove();
  }
  return { url: server.url, close };
}
