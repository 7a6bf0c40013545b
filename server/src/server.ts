import { pino } from 'pino';
import { createApp } from './app.js';
import { calendarOf, type Board } from './board.js';
import { Checker } from './checking/checker.js';
import { faultAt } from './config/fault.js';
import { readConfig, type Config } from './config/read.js';
import { openDatabase } from './database/open.js';
import type { Database } from './database/tables.js';
import { keepHouse } from './housekeeping.js';
import { importReaderKey } from './http/auth.js';
import { listen, type Listener } from './http/listen.js';
import { ListCache } from './list-cache.js';
import { nameReader } from './names.js';
import { SetupError } from './setup-error.js';
import { stockCodes } from './store/codes.js';
import { editionOf } from './store/editions.js';
import { loadSecret } from './store/settings.js';

export interface Settings {
  configPath: string;
  port: number;
  /** Every address of the machine, if it is left out. */
  host?: string | undefined;
  env: NodeJS.ProcessEnv;
}

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];
const LEAST_SAFE_SECRET = 16;

async function openBoards(
  database: Database,
  config: Config,
  checkers: Map<boolean, Checker>,
): Promise<Map<string, Board>> {
  const boards = new Map<string, Board>();
  for (const board of config.boards) {
    const { name, isSlow, reward, timeZone } = board;
    await stockCodes(database, name, reward?.codes ?? []);
    const editionId = await editionOf(database, board);
    boards.set(name, {
      ...board,
      editionId,
      checker: checkers.get(isSlow)!,
      calendar: calendarOf(timeZone),
    });
  }
  return boards;
}

/** Starts to serve. Throws a `SetupError` for a fault in the config or the environment. */
export async function startServer({ configPath, port, host, env }: Settings): Promise<Listener> {
  const level = env.LOG_LEVEL?.trim().toLowerCase() || 'info';
  if (!LOG_LEVELS.includes(level))
    throw new SetupError(`LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}, not ${level}.`);
  const log = pino({ level, timestamp: pino.stdTimeFunctions.isoTime });
  const config = await readConfig(configPath);
  const guarded = config.boards.find(({ readersOnly }) => readersOnly);
  if (guarded && !env.ARCADE_PLAYER_SECRET)
    throw new SetupError(
      faultAt(['boards', guarded.name, 'readersOnly'], 'it needs ARCADE_PLAYER_SECRET to be set.'),
    );
  const database = await openDatabase(env.DATABASE_URL?.trim() || 'arcade.db');

  // Slow games have threads of their own, so that no quick check waits behind them.
  const paces = new Set(config.boards.map(({ isSlow }) => isSlow));
  const checkers = new Map(
    [...paces].map((isSlow) => [isSlow, new Checker(config.limits, config.module)]),
  );
  async function release(): Promise<void> {
    await Promise.all([...checkers.values()].map((checker) => checker.close()));
    await database.destroy();
  }

  let listener: Listener;
  try {
    const app = createApp({
      config,
      boards: await openBoards(database, config, checkers),
      database,
      secret: await loadSecret(database),
      adminToken: env.ARCADE_ADMIN_TOKEN?.trim() || undefined,
      readerKey: env.ARCADE_PLAYER_SECRET
        ? await importReaderKey(env.ARCADE_PLAYER_SECRET)
        : undefined,
      readName: nameReader(config),
      lists: new ListCache(),
      log,
    });
    listener = await listen(app, port, host);
  } catch (error) {
    await release();
    throw error;
  }

  const stopHousekeeping = keepHouse(database, config.keepDays, log);
  for (const name of ['ARCADE_ADMIN_TOKEN', 'ARCADE_PLAYER_SECRET']) {
    if (env[name] && env[name].length < LEAST_SAFE_SECRET)
      log.warn(`${name} could be guessed. Give it ${LEAST_SAFE_SECRET} random characters or more.`);
  }
  if (config.origins.length === 0)
    log.warn('The config lists no origins, so no other site can use this server.');
  log.info({ url: listener.url, boards: config.boards.map(({ name }) => name) }, 'Listening.');

  return {
    url: listener.url,
    async close() {
      log.info('Stopping, once the requests in hand are answered.');
      await Promise.all([listener.close(), stopHousekeeping()]);
      await release();
    },
  };
}
