// A server inside the test's own process, where `vi.setSystemTime` sets its clock.
import { afterAll, afterEach, beforeAll, onTestFinished, vi } from 'vitest';
import { startServer } from '../../dist/server.js';
import { ADMIN_TOKEN, clientOf } from './client.js';
import { documentedAnswers } from './openapi.js';
import { newDatabase, writeConfig } from './scratch.js';

afterEach(() => vi.useRealTimers());

async function open(databaseUrl, config, env) {
  const server = await startServer({
    configPath: writeConfig(config),
    port: 0,
    host: '127.0.0.1',
    env: { DATABASE_URL: databaseUrl, ARCADE_ADMIN_TOKEN: ADMIN_TOKEN, LOG_LEVEL: 'error', ...env },
  });
  let closing;
  const close = () => (closing ??= server.close());
  return {
    ...clientOf(server.url, { inspect: await documentedAnswers(server.url) }),
    databaseUrl,
    close,
  };
}

/** A server for one test. */
export async function serve(databaseUrl, config, env) {
  const server = await open(databaseUrl, config, env);
  onTestFinished(server.close);
  return server;
}

/** A server on a new database, for all the tests of a group. */
export function sharedServer(engine, config, env) {
  const server = {};
  beforeAll(
    async () => void Object.assign(server, await open(await newDatabase(engine), config, env)),
  );
  afterAll(() => server.close?.());
  return server;
}
