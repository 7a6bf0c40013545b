// The desk's benchmark is in the server's package, which has the tools for it.
import { execSync } from 'node:child_process';

execSync('npm run --silent install:server && node server/build.js && node server/bench/desk.js', {
  stdio: 'inherit',
});
