// Runs the tests that `npm test` leaves out or only samples. `--built` takes dist/ as it is.
import { readFileSync } from 'node:fs';
import { chromiumPath } from './browser.js';
import { finish, orExit, runInChromium, runScript, runVitest, testFiles } from './tally.js';

process.env.CHROME_PATH = orExit(chromiumPath);
process.env.LONG_TESTS = '1';

const isLong = (file) =>
  file.endsWith('.long.test.js') ||
  /^import .*\b(cases|isLongRun)\b.*\/depth\.js';$/m.test(readFileSync(file, 'utf8'));

finish([
  ...(process.argv.includes('--built') ? [] : [await runScript('tools/build.js')]),
  ...(await Promise.all(runInChromium(testFiles('.long.browser.js'), 3))),
  await runVitest(...testFiles('.test.js').filter(isLong)),
]);
