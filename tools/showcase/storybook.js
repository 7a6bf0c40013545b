import { join } from 'node:path';
import { runQuietly } from './run.js';

const STORYBOOK = 'node_modules/storybook/dist/bin/dispatcher.js';

/** Builds Storybook into the site in `folder`. */
export const buildStorybook = (folder) =>
  runQuietly([STORYBOOK, 'build', '--quiet', '--output-dir', join(folder, 'storybook')]);
