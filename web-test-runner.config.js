import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
  setViewportPlugin,
} from '@web/test-runner-commands/plugins';
import {
  cataloguePlugin,
  commonJsPlugin,
  countReporter,
  inlineWorkerPlugin,
  pointerPlugin,
} from './test/support/runner-plugins.js';
import { chromiumOptions } from './tools/browser.js';

export default {
  files: 'test/**/*.browser.js',
  nodeResolve: { exportConditions: ['browser'] },
  // The pages share one keyboard focus and one database, so they take turns.
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions: chromiumOptions() })],
  testFramework: { config: { timeout: 20_000 } },
  testsFinishTimeout: 600_000,
  filterBrowserLogs: ({ type }) => type !== 'warn',
  reporters: [defaultReporter({ reportTestProgress: false }), countReporter()],
  plugins: [
    esbuildPlugin({ ts: true, tsconfig: 'tsconfig.json', target: 'es2022' }),
    cataloguePlugin(),
    inlineWorkerPlugin(),
    commonJsPlugin(),
    sendKeysPlugin(),
    sendMousePlugin(),
    setViewportPlugin(),
    emulateMediaPlugin(),
    pointerPlugin(),
  ],
};
