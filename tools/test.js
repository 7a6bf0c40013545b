// Builds the package, and runs the tests in Node and in Chromium.
import { chromiumPath } from './browser.js';
import { finish, orExit, runElementSuite, runScript, runVitest } from './tally.js';

process.env.CHROME_PATH = orExit(chromiumPath);

const built = await runScript('tools/build.js');
// The element tests mostly wait for the browser, so the others run meanwhile.
const elements = runElementSuite('chromium', { heading: '\n-- The elements, in Chromium' });
finish([built, ...(await Promise.all([runVitest(), elements]))]);
