import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '../../server/dist/server.js';

/** The built leaderboard server with the recipes' boards, on a database that lasts until it is closed. */
export async function startLeaderboard() {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-leaderboard-'));
  const server = await startServer({
    configPath: 'stories/showcase/recipes/coupon/arcade.json',
    port: 0,
    host: '127.0.0.1',
    env: { DATABASE_URL: join(folder, 'arcade.db'), LOG_LEVEL: 'warn' },
  });
  async function close() {
    await server.close();
    rmSync(folder, { recursive: true });
  }
  return { url: server.url, close };
}
