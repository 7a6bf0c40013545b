// Installs the dependencies if they are missing or out of date, so a fresh clone needs only Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const versionsIn = (path) => JSON.parse(readFileSync(path, 'utf8')).packages;

function isInstalled() {
  if (!existsSync('node_modules/.package-lock.json')) return false;
  const installed = versionsIn('node_modules/.package-lock.json');
  return Object.entries(versionsIn('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

if (!isInstalled()) {
  console.log('Installing dependencies…');
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  process.exit(spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1);
}
