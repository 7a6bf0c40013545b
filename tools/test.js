// Builds the package, runs the tests in Node and in the browser, and adds up their counts.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromiumPath } from './browser.js';

const scratch = mkdtempSync(join(tmpdir(), 'arcade-test-'));
const counts = join(scratch, 'counts.json');
const total = { passed: 0, failed: 0, skipped: 0 };

function node(...args) {
  const env = { ...process.env, TEST_COUNTS: counts };
  return spawnSync(process.execPath, args, { stdio: 'inherit', env }).status === 0;
}

/** A runner that fails without naming a test counts as one failure. */
function add(succeeded, read) {
  const found = existsSync(counts) ? read(JSON.parse(readFileSync(counts, 'utf8'))) : {};
  rmSync(counts, { force: true });
  total.passed += found.passed ?? 0;
  total.skipped += found.skipped ?? 0;
  total.failed += Math.max(found.failed ?? 0, succeeded ? 0 : 1);
}

try {
  process.env.CHROME_PATH = chromiumPath();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

add(node('tools/build.js'));
add(
  node(
    'node_modules/vitest/vitest.mjs',
    'run',
    '--reporter=dot',
    '--reporter=json',
    `--outputFile=${counts}`,
  ),
  (report) => ({
    passed: report.numPassedTests,
    failed: report.numFailedTests,
    skipped: report.numPendingTests,
  }),
);
add(node('node_modules/@web/test-runner/dist/bin.js'), (report) => report);
rmSync(scratch, { recursive: true });

console.log(
  `${total.passed} passed, ${total.failed} failed${total.skipped ? `, ${total.skipped} skipped` : ''}`,
);
process.exit(total.failed > 0 ? 1 : 0);
