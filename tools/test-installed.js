// Tests the package as it is once installed in other projects.
import { chromiumPath } from './browser.js';
import { finish, orExit, runVitest } from './tally.js';

process.env.CHROME_PATH = orExit(chromiumPath);

finish([await runVitest('--config=test/installed/vitest.config.js', ...process.argv.slice(2))]);
