// Serves the site until it is stopped. The showcase opens at once, and the rest is built behind it.
import { assembleShowcase, SHOWCASE_FOLDER } from './assemble.js';
import { buildLeaderboard, startLeaderboard } from './leaderboard.js';
import { runQuietly } from './run.js';
import { serveShowcase } from './serve.js';
import { buildStorybook } from './storybook.js';

assembleShowcase(SHOWCASE_FOLDER);

const leaderboard = buildLeaderboard().then(startLeaderboard);
const manual = runQuietly(['tools/showcase/manual/write.js', SHOWCASE_FOLDER]);
// It takes the longest, so it must not hold the others up.
const storybook = Promise.allSettled([manual, leaderboard]).then(() =>
  buildStorybook(SHOWCASE_FOLDER),
);
const parts = [
  { section: 'manual', name: 'The manual', ready: manual },
  { section: 'v1', name: 'The leaderboard', ready: leaderboard },
  { section: 'storybook', name: 'Storybook', ready: storybook },
];
for (const { name, ready } of parts)
  ready.then(
    () => console.log(`${name} is ready.`),
    ({ message }) => console.error(`${name} could not be built. ${message}`),
  );

const port = Number(process.env.PORT ?? 5173);
const leaderboardUrl = leaderboard.then(({ url }) => url);
const { origin } = await serveShowcase(SHOWCASE_FOLDER, port, leaderboardUrl, parts);
// Leaving by `exit` stops the builds and removes the leaderboard's database.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit());
console.log(
  `Open ${origin}/\nThe manual, the leaderboard and Storybook are being built meanwhile.`,
);
