// Serves the built showcase, with the leaderboard behind it, until it is stopped.
import { SHOWCASE_FOLDER } from './assemble.js';
import { startLeaderboard } from './leaderboard.js';
import { serveShowcase } from './serve.js';

const leaderboard = await startLeaderboard();
const port = Number(process.env.PORT ?? 5173);
const { origin } = await serveShowcase(SHOWCASE_FOLDER, port, leaderboard.url);
process.once('SIGINT', () => leaderboard.close().finally(() => process.exit()));
console.log(`Open ${origin}/`);
