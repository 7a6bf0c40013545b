import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
  setViewportPlugin,
} from '@web/test-runner-commands/plugins';
import { freePort } from './test/support/engines/free-port.js';
import { inputPlugin } from './test/support/engines/input-plugin.js';
import { launchers } from './test/support/engines/launchers.js';
import {
  cataloguePlugin,
  commonJsPlugin,
  countReporter,
  elementsPlugin,
  inlineWorkerPlugin,
} from './test/support/runner-plugins.js';

const engine = process.env.TEST_ENGINE ?? 'chromium';

export default {
  files: 'test/**/*.browser.js',
  // Runners that start side by side would otherwise pick the same port.
  port: await freePort(),
  nodeResolve: { exportConditions: ['browser'] },
  // The pages share one keyboard focus and one database, so they take turns.
  concurrency: 1,
  browsers: [launchers[engine]()],
  testFramework: { config: { timeout: 20_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  filterBrowserLogs: ({ type }) => type !== 'warn',
  reporters: [defaultReporter({ reportTestProgress: false }), countReporter()],
  plugins: [
    esbuildPlugin({ ts: true, tsconfig: 'tsconfig.json', target: 'es2022' }),
    cataloguePlugin(),
    elementsPlugin(Boolean(process.env.TEST_SOURCE)),
    inlineWorkerPlugin(),
    commonJsPlugin(),
    inputPlugin(engine),
    sendKeysPlugin(),
    sendMousePlugin(),
    setViewportPlugin(),
    emulateMediaPlugin(),
  ],
};
