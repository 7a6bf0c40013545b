// Builds the package, and runs the tests in Node and in Chromium.
import { chromiumPath } from './browser.js';
import { finish, orExit, runElementSuite, runScript, runVitest } from './tally.js';

process.env.CHROME_PATH = orExit(chromiumPath);

finish([await runScript('tools/build.js'), await runVitest(), await runElementSuite('chromium')]);
