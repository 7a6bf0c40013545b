import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runQuietly } from './run.js';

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
  const server = await startServer({
    configPath: 'stories/showcase/recipes/coupon/arcade.json',
    port: 0,
    host: '127.0.0.1',
    env: { DATABASE_URL: join(folder, 'arcade.db'), LOG_LEVEL: 'warn' },
  });
  async function close() {
    await server.close();
    remove();
  }
  return { url: server.url, close };
}
