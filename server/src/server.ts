import type { Logger } from 'pino';
import { createApp } from './app.js';
import { ResultQueue } from './checking/queue.js';
import { Chore } from './chore.js';
import { blankConfig, readConfig } from './config/read.js';
import { readSecrets, readWebhook } from './config/secrets.js';
import { cannotOpen } from './database/advice.js';
import { DatabaseAway } from './database/away.js';
import { databaseUrlOf, openDatabase } from './database/open.js';
import { BoardKeeper, needsSecret } from './desk/board-keeper.js';
import { knownRules, loadGames } from './games.js';
import { keepHouse } from './housekeeping.js';
import { listen, type Listener } from './http/listen.js';
import { importReaderKey } from './http/reader-token.js';
import { ListCache } from './list-cache.js';
import { openLog } from './log.js';
import { Referee } from './matches/referee.js';
import { nameReader } from './names.js';
import { settleResult, taskOf } from './play/settle-result.js';
import { rulesName } from './play/terms.js';
import { Presence } from './presence.js';
import { SetupError } from './setup-error.js';
import { gamesPlayed } from './store/editions.js';
import { PULSE_MS } from './store/processes.js';
import { loadSecret } from './store/settings.js';
import { sendWebhooks } from './webhooks/sender.js';

export interface Settings {
  /** Without one there are only the admin's boards. */
  configPath?: string | undefined;
  port: number;
  /** Every address of the machine, if it is left out. */
  host?: string | undefined;
  env: NodeJS.ProcessEnv;
}

/** For work that no request waits for. */
function failureTeller(log: Logger, presence: Presence): (error: unknown) => void {
  return (error) => {
    presence.noteFailure(error);
    if (error instanceof DatabaseAway) log.warn({ cause: error.message }, 'The database is away.');
    else log.error({ err: error }, 'Some work failed, and will be tried again.');
  };
}

/** Starts to serve. Throws a `SetupError` for a fault in the config or the environment. */
export async function startServer({ configPath, port, host, env }: Settings): Promise<Listener> {
  const log = openLog(env);
  const { adminToken, playerSecret } = readSecrets(env);
  const config = configPath ? await readConfig(configPath) : blankConfig();
  const webhook = readWebhook(config.webhook, env);
  const guarded = config.boards.find(({ readersOnly }) => readersOnly);
  if (guarded && !playerSecret) throw new SetupError(needsSecret(guarded.name).message);

  const { close, ...databases } = await openDatabase(databaseUrlOf(env));
  const { database } = databases;
  const presence = new Presence(database, config.boards);
  const failed = failureTeller(log, presence);
  /** What has been started, to be stopped from the last to the first. */
  const stops = [close, () => presence.leave()];
  async function stop(): Promise<void> {
    for (const step of stops.toReversed()) await step().catch(failed);
  }
  function everyPulse(work: () => Promise<void>): void {
    const chore = new Chore(work, failed);
    const timer = setInterval(chore.ask, PULSE_MS);
    stops.push(() => (clearInterval(timer), chore.stop()));
  }

  try {
    const [games, lists] = [await loadGames(config.module), new ListCache()];
    const keeper = new BoardKeeper({
      config,
      database,
      games,
      lists,
      log,
      takesReaders: !!playerSecret,
    });
    await keeper.open();
    const { boards } = keeper;
    const known = knownRules(games, await gamesPlayed(database));
    const secret = await loadSecret(database);
    await presence.arrive();
    const judge = { config, boards, database, secret, webhook, lists, log };
    const queue = new ResultQueue({
      ...judge,
      processId: presence.id,
      get rules() {
        return [...new Set([...known, ...boards.values()].map(rulesName))];
      },
      taskOf: (arrival) => taskOf(judge, arrival),
      settle: (arrival) => settleResult(judge, arrival),
      failed,
    });
    stops.push(() => queue.stop());
    const referee = new Referee({
      ...judge,
      engine: databases.engine,
      games,
      processId: presence.id,
      failed,
    });
    stops.push(() => referee.streams.stop());
    const app = createApp({
      ...judge,
      ...databases,
      games,
      keeper,
      queue,
      referee,
      presence,
      adminToken,
      readerKey: playerSecret ? await importReaderKey(playerSecret) : undefined,
      readName: nameReader(config),
      warnings: new Set(),
    });
    everyPulse(() => presence.pulse().then(() => queue.work()));
    everyPulse(() => presence.restock());
    everyPulse(() => keeper.follow());
    const listener = await listen(app, port, host);
    stops.push(
      // The listener waits for every open answer, and a stream has no end of its own.
      async () => void (await Promise.all([listener.close(), referee.streams.stop()])),
      keepHouse(database, config.keepDays, failed),
      sendWebhooks(judge, failed),
    );
    queue.work();

    if (configPath && config.origins.length === 0)
      log.warn('The config lists no origins, so no other site can use this server.');
    log.info({ url: listener.url, boards: [...boards.keys()] }, 'Listening.');
    return {
      url: listener.url,
      close() {
        log.info('Stopping, once the requests in hand are answered.');
        return stop();
      },
    };
  } catch (error) {
    await stop();
    throw error instanceof DatabaseAway ? cannotOpen(error) : error;
  }
}
