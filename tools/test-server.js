// Tests the server on SQLite and PostgreSQL. `--built` takes dist/ as it is, and `--full` runs the
// long tests whole. Other arguments go to Vitest.
import { chromiumPath } from './browser.js';
import { postgresFolder } from './postgres.js';
import { finish, orExit, runScript, runVitest } from './tally.js';

const given = process.argv.slice(2);
const forVitest = given.filter((argument) => !['--built', '--full'].includes(argument));
if (given.includes('--full')) process.env.FULL_TESTS = '1';
process.env.CHROME_PATH = orExit(chromiumPath);
orExit(postgresFolder);

finish([
  ...(given.includes('--built') ? [] : [await runScript('tools/build.js', 'dist', 'lib')]),
  await runScript('server/build.js'),
  await runVitest('--config=server/vitest.config.js', ...forVitest),
]);
