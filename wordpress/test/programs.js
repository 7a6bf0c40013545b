// What the plugin's tests need from Debian.
import { existsSync } from 'node:fs';
import { findProgram, installFromDebian } from '../../tools/programs.js';

const PACKAGES = [
  'wordpress',
  'wordpress-theme-twentytwentythree',
  'php-cli',
  'php-mysql',
  'php-codesniffer',
  'mariadb-server-core',
];

export const WORDPRESS = '/usr/share/wordpress';

function find() {
  const programs = {
    php: findProgram(['php']),
    phpcs: findProgram(['phpcs']),
    mariadbd: findProgram(['mariadbd'], ['/usr/sbin/mariadbd']),
    installDatabase: findProgram(['mariadb-install-db']),
  };
  const hasTheme = existsSync(`${WORDPRESS}/wp-content/themes/twentytwentythree`);
  return hasTheme && Object.values(programs).every(Boolean) ? programs : undefined;
}

export function wordPressPrograms() {
  if (!find()) installFromDebian(['--no-install-recommends', ...PACKAGES]);
  if (find()) return find();
  throw Error(`The plugin's tests need Debian's: \`sudo apt-get install ${PACKAGES.join(' ')}\`.`);
}
