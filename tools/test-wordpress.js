// Tests the plugin on a real WordPress. `--built` takes dist/ as it is. Other arguments go to Vitest.
import { wordPressPrograms } from '../wordpress/test/programs.js';
import { chromiumPath } from './browser.js';
import { finish, orExit, runScript, runVitest } from './tally.js';

const given = process.argv.slice(2);
process.env.CHROME_PATH = orExit(chromiumPath);
orExit(wordPressPrograms);

finish([
  ...(given.includes('--built') ? [] : [await runScript('tools/build.js', 'dist')]),
  await runScript('server/build.js'),
  await runVitest(
    '--config=wordpress/vitest.config.js',
    ...given.filter((one) => one !== '--built'),
  ),
]);
