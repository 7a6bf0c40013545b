// Builds the package, and runs the tests in Node and in Chromium, other than the long ones.
import { chromiumPath } from './browser.js';
import { finish, orExit, runInChromium, runScript, runVitest, testFiles } from './tally.js';

process.env.CHROME_PATH = orExit(chromiumPath);

const built = await runScript('tools/build.js');
const isWanted = (file) => process.env.FULL_TESTS || !file.includes('.long.');
const suites = [
  runVitest(...testFiles('.test.js').filter(isWanted)),
  ...runInChromium(testFiles('.browser.js').filter(isWanted), 3),
];
finish([built, ...(await Promise.all(suites))]);
