#!/usr/bin/env node
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '../../src/core/values.js';
import manifest from '../package.json' with { type: 'json' };
import { readConfig } from './config/read.js';
import { readSecrets } from './config/secrets.js';
import { summaryOf } from './config/summary.js';
import { backUp } from './database/backup.js';
import { databaseUrlOf } from './database/open.js';
import { startServer } from './server.js';
import { SetupError } from './setup-error.js';
import { stopSignal } from './stop-signal.js';
import { SECOND_MS } from './time.js';

const USAGE = `Usage: arcade-server [options]
       arcade-server backup <file>   Copies the SQLite database, also while it is in use

  --config <file>   Settings and boards, as JSON or a JS module (default: arcade.json, if it is there)
  --port <number>   The port to listen on (default: PORT, or 8787)
  --host <address>  The address to listen on (default: all of this machine's)
  --check           Checks the config, and stops
  --version
  --help

Environment:
  DATABASE_URL           postgres://…, or the path of a SQLite file (default: arcade.db)
  ARCADE_ADMIN_TOKEN     Opens /admin. 16 characters or more. A start with no config makes one up
  ARCADE_PLAYER_SECRET   Checks the HS256 JWTs of your own readers. 16 characters or more
  ARCADE_WEBHOOK_SECRET  Signs what is sent to the config's webhook
  LOG_LEVEL              debug, info, warn, error or silent (default: info)`;

const OPTIONS = {
  config: { type: 'string' },
  port: { type: 'string', default: process.env.PORT || '8787' },
  host: { type: 'string' },
  check: { type: 'boolean' },
  version: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

const GRAMMAR = { options: OPTIONS, allowPositionals: true } as const;

function readArguments(): ReturnType<typeof parseArgs<typeof GRAMMAR>> {
  try {
    return parseArgs(GRAMMAR);
  } catch (error) {
    throw new SetupError(`${messageOf(error)}\n\n${USAGE}`);
  }
}

async function runCommand([command, ...files]: string[]): Promise<void> {
  if (command !== 'backup') throw new SetupError(`There is no command ${command}.\n\n${USAGE}`);
  if (files.length !== 1) throw new SetupError(`backup takes the name of one file.\n\n${USAGE}`);
  console.log(`The backup is ${await backUp(databaseUrlOf(process.env), files[0])}.`);
}

/** Not in the log, which others may read. A browser sends what follows `#` to no server. */
function printWayIn(url: string, key: string | undefined): void {
  const lines = key
    ? [
        'Open your desk with this link. It is a key, so keep it to yourself.',
        `  ${url}/admin#token=${key}`,
        'It works until the server stops. For one that lasts, set ARCADE_ADMIN_TOKEN.',
      ]
    : [`Your desk is at ${url}/admin, and its key is ARCADE_ADMIN_TOKEN.`];
  console.error(`\n${lines.join('\n\n')}\n`);
}

async function main(): Promise<void> {
  const { values, positionals } = readArguments();
  const { config, port, host, check, version, help } = values;
  if (help || version) return console.log(help ? USAGE : manifest.version);
  if (positionals.length > 0) return runCommand(positionals);
  const configPath = resolve(config ?? 'arcade.json');
  if (check) {
    const { playerSecret } = readSecrets(process.env);
    const { boards, webhook } = await readConfig(configPath);
    console.log(['The config is sound.', ...boards.map(summaryOf)].join('\n- '));
    // No fault, as a config is often checked on another machine than the one that serves it.
    if (!playerSecret && boards.some(({ readersOnly }) => readersOnly))
      console.log('A board is for readers only, so set ARCADE_PLAYER_SECRET before you start.');
    if (webhook && !process.env.ARCADE_WEBHOOK_SECRET)
      console.log('There is a webhook, so set ARCADE_WEBHOOK_SECRET before you start.');
    return;
  }
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    throw new SetupError(`The port must be a whole number from 0 to 65535, not ${port}.`);

  const hasConfig = config !== undefined || existsSync(configPath);
  const needsKey = !hasConfig && !readSecrets(process.env).adminToken;
  const key = needsKey ? randomBytes(24).toString('base64url') : undefined;
  const starting = startServer({
    configPath: hasConfig ? configPath : undefined,
    port: Number(port),
    host,
    env: { ...process.env, ...(key && { ARCADE_ADMIN_TOKEN: key }) },
  });
  const stopAsked = stopSignal();
  const server = await starting;
  if (!hasConfig) printWayIn(server.url, key);
  await stopAsked;
  await server.close();
}

try {
  await main();
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exitCode = 1;
}
// A config that is a module may have left a timer or a connection open.
process.stderr.write('', () => process.stdout.write('', () => process.exit()));
// The log's reader may have stalled.
setTimeout(() => process.exit(), 2 * SECOND_MS);
