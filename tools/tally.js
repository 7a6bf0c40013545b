// Runs test runners, and adds up their counts.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Runs a script, which may leave a report in the file that `argsFor` and TEST_COUNTS name. With a
 * `heading`, its output is held back and printed whole, so that runs side by side do not mix.
 */
async function count(argsFor, read, { settings, heading } = {}) {
  const scratch = mkdtempSync(join(tmpdir(), 'arcade-test-'));
  const file = join(scratch, 'counts.json');
  const env = { ...process.env, ...settings, TEST_COUNTS: file };
  const output = heading ? 'pipe' : 'inherit';
  const runner = spawn(process.execPath, argsFor(file), {
    stdio: ['ignore', output, 'inherit'],
    env,
  });
  const held = [];
  runner.stdout?.on('data', (chunk) => held.push(chunk));
  const [status] = await once(runner, 'close');
  if (heading) console.log(`${heading}\n${Buffer.concat(held)}`);
  const found = existsSync(file) ? read(JSON.parse(readFileSync(file, 'utf8'))) : {};
  rmSync(scratch, { recursive: true });
  const { passed = 0, failed = 0, skipped = 0 } = found;
  // A runner that fails without naming a test counts as one failure.
  return { passed, skipped, failed: Math.max(failed, status === 0 ? 0 : 1) };
}

export const testFiles = (ending) =>
  readdirSync('test', { recursive: true })
    .filter((file) => file.endsWith(ending))
    .sort()
    .map((file) => join('test', file));

export const runScript = (...command) => count(() => command);

export const runVitest = (...args) =>
  count(
    (file) => [
      'node_modules/vitest/vitest.mjs',
      'run',
      '--reporter=dot',
      '--reporter=json',
      `--outputFile=${file}`,
      ...args,
    ],
    (report) => ({
      passed: report.numPassedTests,
      failed: report.numFailedTests,
      skipped: report.numPendingTests,
    }),
  );

export const runElementSuite = (engine, { files = [], heading } = {}) =>
  count(
    () => ['node_modules/@web/test-runner/dist/bin.js', ...files],
    (report) => report,
    { settings: { TEST_ENGINE: engine }, heading },
  );

/** The element tests mostly wait, so several browsers share them. */
export const runInChromium = (files, browsers) =>
  Array.from({ length: browsers }, (_, part) =>
    runElementSuite('chromium', {
      files: files.filter((_, index) => index % browsers === part),
      heading: `\n-- The elements in Chromium, part ${part + 1}`,
    }),
  );

export const describeCounts = ({ passed, failed, skipped }) =>
  `${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`;

/** Prints the total as the last line, where .ci/run reads it, and exits. */
export function finish(counts) {
  const sum = (name) => counts.reduce((total, found) => total + found[name], 0);
  const total = { passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') };
  console.log(describeCounts(total));
  process.exit(total.failed > 0 ? 1 : 0);
}

/** Gives what `find` gives, or exits with the reason why a program is missing. */
export function orExit(find) {
  try {
    return find();
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
}
