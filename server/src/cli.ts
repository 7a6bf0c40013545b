#!/usr/bin/env node
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf, quote } from '../../src/core/values.js';
import manifest from '../package.json' with { type: 'json' };
import type { BoardConfig } from './config/board.js';
import { readConfig } from './config/read.js';
import { startServer } from './server.js';
import { SetupError } from './setup-error.js';

const USAGE = `Usage: arcade-server [options]

  --config <file>   The boards, as JSON or a JS module (default: arcade.json)
  --port <number>   The port to listen on (default: PORT, or 8787)
  --host <address>  The address to listen on (default: all of this machine's)
  --check           Checks the config, and stops
  --version
  --help

Environment:
  DATABASE_URL          postgres://…, or the path of a SQLite file (default: arcade.db)
  ARCADE_ADMIN_TOKEN    Opens /admin. Without it there is no admin
  ARCADE_PLAYER_SECRET  Checks the HS256 JWTs of your own readers
  LOG_LEVEL             debug, info, warn, error or silent (default: info)`;

const OPTIONS = {
  config: { type: 'string', default: 'arcade.json' },
  port: { type: 'string', default: process.env.PORT || '8787' },
  host: { type: 'string' },
  check: { type: 'boolean' },
  version: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

function readArguments(): ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'] {
  try {
    return parseArgs({ options: OPTIONS }).values;
  } catch (error) {
    throw new SetupError(`${messageOf(error)}\n\n${USAGE}`);
  }
}

/** Shows how a board was understood, since any misspelling of `daily` is a good seed. */
function summaryOf({ name, game, variant, seed }: BoardConfig): string {
  const dealt = ['daily', 'random'].includes(seed)
    ? `a ${seed} seed`
    : `always the seed ${quote(seed)}`;
  return `${name}: ${game}${variant && ` with ${quote(variant)}`}, and ${dealt}`;
}

async function main(): Promise<void> {
  const { config, port, host, check, version, help } = readArguments();
  if (help || version) return console.log(help ? USAGE : manifest.version);
  const configPath = resolve(config);
  if (check) {
    const { boards } = await readConfig(configPath);
    return console.log(['The config is sound.', ...boards.map(summaryOf)].join('\n- '));
  }
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    throw new SetupError(`The port must be a whole number from 0 to 65535, not ${port}.`);

  const starting = startServer({ configPath, port: Number(port), host, env: process.env });
  // The listeners stay, as npm passes on a Ctrl-C that has come already.
  const stopAsked = new Promise((stop) => process.on('SIGTERM', stop).on('SIGINT', stop));
  const server = await starting;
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
