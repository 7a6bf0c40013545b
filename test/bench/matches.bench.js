// The server's benchmark is in its own package, which has the tools for it.
import { execSync } from 'node:child_process';

execSync(
  'npm run --silent install:server && node server/build.js && node server/bench/matches.js',
  {
    stdio: 'inherit',
  },
);
