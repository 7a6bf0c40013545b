// Builds the package, and runs the tests in Node and in Chromium.
import { chromiumPath } from './browser.js';
import { finish, orExit, runElementSuite, runScript, runVitest, testFiles } from './tally.js';

process.env.CHROME_PATH = orExit(chromiumPath);

const built = await runScript('tools/build.js');
// The element tests mostly wait, so three browsers share them, and the others run meanwhile.
const parts = [0, 1, 2].map((part) =>
  runElementSuite('chromium', {
    files: testFiles('.browser.js').filter((_, index) => index % 3 === part),
    heading: `\n-- The elements in Chromium, part ${part + 1}`,
  }),
);
const leftOut = process.env.FULL_TESTS ? [] : ['--exclude=**/*.long.test.js'];
finish([built, ...(await Promise.all([runVitest(...leftOut), ...parts]))]);
