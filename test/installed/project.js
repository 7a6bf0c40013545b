// Makes projects outside the checkout, and installs the package in them as its users would.
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';

const INSTALL_FLAGS = ['--prefer-offline', '--no-audit', '--no-fund'];

/** The test runner's own settings would turn a production build into a test build. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(NODE_ENV|VITEST|GIT_)/.test(name)),
);

/** Gives what a command printed, and whether it succeeded. */
export function attempt(cwd, program, ...args) {
  return new Promise((resolve) => {
    execFile(program, args, { cwd, env: { ...env, NO_COLOR: '1' } }, (error, stdout, stderr) =>
      resolve({ ok: !error, output: stdout + stderr || (error?.message ?? '') }),
    );
  });
}

export async function run(cwd, ...command) {
  const { ok, output } = await attempt(cwd, ...command);
  if (!ok) throw Error(`${command.join(' ')} failed:\n${output}`);
  return output;
}

/** The files as they are now, without what was installed or built. */
function copySource(folder) {
  const filter = (path) => !['node_modules', '.git'].includes(basename(path));
  const ignored = ['dist', 'lib', 'types', 'storybook-static', 'showcase-static'];
  for (const name of readdirSync('.').filter((name) => filter(name) && !ignored.includes(name)))
    cpSync(name, join(folder, name), { recursive: true, filter });
}

/** A copy of the sample apps and their tools, with the package installed from `npm pack`. */
export async function installFromTarball(folder) {
  cpSync('test/installed/apps', folder, { recursive: true });
  // Packing builds anew, which must not take dist/ from tests that run meanwhile.
  const source = `${folder}-source`;
  copySource(source);
  const install = (cwd) =>
    run(cwd, 'npm', 'ci', '--include=dev', '--ignore-scripts', ...INSTALL_FLAGS);
  await Promise.all([
    install(source).then(() => run(source, 'npm', 'pack', '--pack-destination', folder)),
    install(folder),
  ]);
  const name = readdirSync(folder).find((file) => file.endsWith('.tgz'));
  await run(folder, 'npm', 'install', '--include=dev', ...INSTALL_FLAGS, `./${name}`);
  return join(folder, name);
}

/** An empty project that installs the package from a repository of the files as they are now. */
export async function installFromGit(folder, repository) {
  copySource(repository);
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  const git = (...args) => run(repository, 'git', ...settings.flatMap((s) => ['-c', s]), ...args);
  await git('init');
  await git('add', '--all');
  await git('commit', '--message=Snapshot');

  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  await run(folder, 'npm', 'install', ...INSTALL_FLAGS, `git+${pathToFileURL(repository)}`);
}
