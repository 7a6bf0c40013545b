// Finds the programs that tests need, and installs missing ones from Debian.
import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const isRoot = process.getuid?.() === 0;

export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function findProgram(names, places = []) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...places].find(isProgram);
}

/** Installs Debian packages, where this user has the rights without being asked for a password. */
export function installFromDebian(packages) {
  const run = (...command) => {
    const [program, ...args] = isRoot ? command : ['sudo', '-n', ...command];
    return spawnSync(program, args, { stdio: ['ignore', 'ignore', 'inherit'] }).status === 0;
  };
  if (!findProgram(['apt-get']) || !run('true')) return;
  console.log(`Installing Debian's ${packages.join(', ')}…`);
  run('apt-get', 'update');
  run('env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', 'install', '-y', ...packages);
}

/** Finds programs, each by any of its names, and installs Debian's packages if one is missing. */
export function programsFor(name, wanted, packages) {
  const find = () => wanted.map(({ names, places }) => findProgram(names, places));
  if (!find().every(Boolean)) installFromDebian(packages);
  if (find().every(Boolean)) return find();
  throw Error(
    `${name} was not found. The tests need ${wanted.map(({ names }) => names[0]).join(' and ')} ` +
      `on PATH (on Debian: \`sudo apt-get install ${packages.join(' ')}\`).`,
  );
}
