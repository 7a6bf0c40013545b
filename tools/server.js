// `npm run server`: the leaderboard server with demonstration boards, for this machine only.
import { randomBytes } from 'node:crypto';

if (!process.env.ARCADE_ADMIN_TOKEN) {
  process.env.ARCADE_ADMIN_TOKEN = randomBytes(12).toString('hex');
  console.log(`The token for /admin is ${process.env.ARCADE_ADMIN_TOKEN} until the server stops.`);
}
// Arguments that come later, such as those of `npm run server -- --port 9000`, win.
process.argv.splice(2, 0, '--config=server/demo.json', '--host=127.0.0.1');
await import('../server/dist/cli.js');
