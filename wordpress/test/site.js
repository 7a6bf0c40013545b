// A throw-away WordPress on this machine, with a database that listens on a socket in its own folder.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from '../../test/support/engines/free-port.js';
import { WORDPRESS, wordPressPrograms } from './programs.js';

export const PASSWORD = 'a password for tests';

const run = promisify(execFile);

/** Resolves to the process once it has said that it is ready. */
function start(program, args, readyWords, options) {
  const child = spawn(program, args, { stdio: ['ignore', 'ignore', 'pipe'], ...options });
  let log = '';
  return new Promise((resolve, reject) => {
    child.on('exit', () => reject(Error(`${program} stopped:\n${log}`)));
    child.stderr.on('data', (text) => {
      log = (log + text).slice(-4000);
      if (log.includes(readyWords)) resolve(child);
    });
  });
}

const configOf = (folder, origin) => `<?php
define('DB_HOST', 'localhost:${folder}/socket');
define('DB_NAME', 'test');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${origin}');
define('WP_SITEURL', '${origin}');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
define('FS_METHOD', 'direct');
define('WP_DEBUG', true);
define('WP_DEBUG_DISPLAY', false);
define('WP_DEBUG_LOG', '${folder}/php.log');
$table_prefix = 'wp_';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require_once ABSPATH . 'wp-settings.php';
`;

export async function startWordPress() {
  const programs = wordPressPrograms();
  const folder = mkdtempSync(join(tmpdir(), 'arcade-wp-'));
  const root = join(folder, 'site');
  const origin = `http://127.0.0.1:${await freePort()}`;
  const data = ['--no-defaults', `--datadir=${folder}/data`, `--user=${userInfo().username}`];
  await Promise.all([
    run('cp', ['-aL', WORDPRESS, root]),
    run(programs.installDatabase, [...data, '--auth-root-authentication-method=normal']),
  ]);
  writeFileSync(join(root, 'wp-config.php'), configOf(folder, origin));
  writeFileSync(join(folder, 'php.log'), '');
  const database = await start(
    programs.mariadbd,
    [
      ...data,
      `--socket=${folder}/socket`,
      '--skip-networking',
      '--innodb-flush-log-at-trx-commit=0',
    ],
    'ready for connections',
  );
  const settings = ['opcache.enable_cli=1', 'sendmail_path=true'].flatMap((one) => ['-d', one]);
  const web = await start(programs.php, [...settings, '-S', new URL(origin).host], 'started', {
    cwd: root,
    env: { PHP_CLI_SERVER_WORKERS: '3' },
    // Its workers are ended with it, as one group.
    detached: true,
  });

  /** Runs PHP inside WordPress, where `$given` is the second argument, and gives what it returns. */
  async function php(code, given = null, before = '') {
    const script = `${before} $_SERVER['HTTP_HOST'] = '${new URL(origin).host}'; require 'wp-load.php';
      echo json_encode((function ($given) { ${code} })(json_decode($argv[1], true)));`;
    const args = [...settings, '-r', script, '--', JSON.stringify(given)];
    return JSON.parse((await run(programs.php, args, { cwd: root })).stdout);
  }

  await php(
    `require ABSPATH . 'wp-admin/includes/upgrade.php';
    add_filter('pre_http_request', fn () => new WP_Error('offline'));
    wp_install('The Harbour Post', 'owner', 'owner@news.example', false, '', $given);
    update_option('show_avatars', 0);`,
    PASSWORD,
    "define('WP_INSTALLING', true);",
  );

  return {
    origin,
    folder,
    php,
    /** PHP's warnings and errors that name the plugin. */
    faults: () =>
      readFileSync(join(folder, 'php.log'), 'utf8').match(/.*arcade.?elements.*/gi) ?? [],
    async remove() {
      process.kill(-web.pid);
      database.kill('SIGKILL');
      await once(database, 'exit');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
