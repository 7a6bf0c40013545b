import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { ADMIN_TOKEN, clientOf } from './client.js';

export const CLI = resolve(import.meta.dirname, '../../dist/cli.js');

/** Starts a server as a process of its own, and resolves once it listens. */
export async function spawnServer(
  args,
  env,
  { program = CLI, command = [process.execPath, program], cwd } = {},
) {
  const child = spawn(command[0], [...command.slice(1), '--host=127.0.0.1', '--port=0', ...args], {
    cwd,
    env: { PATH: process.env.PATH, ARCADE_ADMIN_TOKEN: ADMIN_TOKEN, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'close');
  const log = [];
  const url = await new Promise((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      log.push(line.startsWith('{') ? JSON.parse(line) : { msg: line });
      if (log.at(-1).url) resolve(log.at(-1).url);
    });
    exited.then(() => reject(Error('The server did not start.')), reject);
  });
  /** Resolves to the exit status. */
  const stop = async (signal = 'SIGKILL') => (child.kill(signal), (await exited)[0]);
  return { ...clientOf(url, { isPatient: true }), pid: child.pid, log, stop };
}
