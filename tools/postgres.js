// A throw-away PostgreSQL for tests and benchmarks. It listens on a socket in its own folder.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { findProgram, installFromDebian, isRoot } from './programs.js';

const DEBIANS = '/usr/lib/postgresql';

/** PostgreSQL refuses to run as root. */
export const NOBODY = 65_534;

/** The folder of PostgreSQL's programs: from PATH, or Debian's, which is installed if need be. */
export function postgresFolder() {
  function find() {
    const versions = existsSync(DEBIANS) ? readdirSync(DEBIANS) : [];
    return findProgram(
      ['initdb'],
      versions.map((version) => join(DEBIANS, version, 'bin/initdb')),
    );
  }
  if (!find()) installFromDebian(['postgresql']);
  if (find()) return dirname(realpathSync(find()));
  throw Error(
    "The server's tests need PostgreSQL's initdb on PATH (on Debian: `sudo apt-get install postgresql`).",
  );
}

/** Lets only encrypted connections in, on a port of this machine, as a managed database does. */
function managedSettings(folder, { port, certificate, key }) {
  const files = {
    'server.crt': certificate,
    'server.key': key,
    'pg_hba.conf': 'hostssl all all all trust',
  };
  for (const [name, text] of Object.entries(files)) {
    const path = join(folder, 'data', name);
    writeFileSync(path, text, { mode: 0o600 });
    if (isRoot) chownSync(path, NOBODY, NOBODY);
  }
  return ['listen_addresses=127.0.0.1', `port=${port}`, 'ssl=on'];
}

/** Without `isDurable` it never waits for the disk, which only a power cut could tell. */
export async function startPostgres({ isDurable = false, managed } = {}) {
  const programs = postgresFolder();
  const folder = mkdtempSync(join(tmpdir(), 'arcade-pg-'));
  if (isRoot) chownSync(folder, NOBODY, NOBODY);
  const as = { cwd: folder, ...(isRoot && { uid: NOBODY, gid: NOBODY }) };
  const setup = ['--username=arcade', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync'];
  await promisify(execFile)(join(programs, 'initdb'), ['--pgdata=data', ...setup], as);

  let server;
  function start() {
    const settings = [
      ...(managed ? managedSettings(folder, managed) : ['listen_addresses=', 'port=5432']),
      `unix_socket_directories=${folder}`,
      `fsync=${isDurable}`,
    ];
    const args = ['-D', 'data', ...settings.flatMap((setting) => ['-c', setting])];
    server = spawn(join(programs, 'postgres'), args, {
      ...as,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    let log = '';
    return new Promise((resolve, reject) => {
      server.on('exit', () => reject(Error(`PostgreSQL stopped:\n${log}`)));
      server.stderr.on('data', (text) => {
        log = (log + text).slice(-4000);
        if (log.includes('ready to accept connections')) resolve();
      });
    });
  }

  /** With no warning to its clients, as in a crash. */
  async function stop() {
    if (server.exitCode === null && server.kill('SIGQUIT')) await once(server, 'exit');
  }

  await start();
  return {
    folder,
    start,
    stop,
    async remove() {
      await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export function postgresUrl(folder, database) {
  return `postgres://arcade@localhost:5432/${database}?host=${encodeURIComponent(folder)}`;
}
