// Runs the element suite in other engines, side by side.
// Arguments: any of chromium, firefox and webkit, any test files, --built to take dist/ as it is,
// and --source to test the source in place of the built files.
import { chromiumPath, firefoxPath, webKitPaths } from './browser.js';
import { describeCounts, finish, orExit, runElementSuite, runScript } from './tally.js';

const FINDERS = { chromium: chromiumPath, firefox: firefoxPath, webkit: webKitPaths };

const args = process.argv.slice(2).filter((arg) => !['--built', '--source'].includes(arg));
if (process.argv.includes('--source')) process.env.TEST_SOURCE = '1';
const files = args.filter((arg) => arg.endsWith('.js'));
const named = new Set(args.filter((arg) => !files.includes(arg)));
const engines = named.size > 0 ? [...named] : ['firefox', 'webkit'];

const unknown = engines.find((engine) => !Object.hasOwn(FINDERS, engine));
if (unknown) {
  console.error(`Unknown engine ${unknown}: it must be one of ${Object.keys(FINDERS).join(', ')}.`);
  process.exit(1);
}
// One after another, because two installs at once would lock each other out.
for (const engine of engines) orExit(FINDERS[engine]);

if (!process.env.TEST_SOURCE && !process.argv.includes('--built')) {
  const built = await runScript('tools/build.js', 'dist');
  if (built.failed > 0) finish([built]);
}

console.log(`Running the element suite in ${engines.join(' and ')}…`);
const counts = await Promise.all(
  engines.map((engine) =>
    runElementSuite(engine, { files, heading: engines.length > 1 && `-- ${engine}` }),
  ),
);
for (const [index, engine] of engines.entries())
  console.log(`${engine}: ${describeCounts(counts[index])}`);
finish(counts);
