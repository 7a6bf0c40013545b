// Gives a coupon for a replay that earns it. Run it with `node server.js`, and have your web server
// pass the page's POST to `claim` on to it.
import { createHmac, randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { verifyReplay } from 'arcade-elements/headless/2048';

const GOAL = 500;
const MOST_BYTES = 200_000;
const SECRET = process.env.COUPON_SECRET ?? randomBytes(32);

/** One deal gives one code, however often its replay is sent or passed on. */
function couponFor(seed) {
  const digest = createHmac('sha256', SECRET).update(seed).digest('hex');
  return `TEN-${digest.slice(0, 8).toUpperCase()}`;
}

/** The body as text, or `null` if it is too long. */
async function readBody(request) {
  const chunks = [];
  let bytes = 0;
  for await (const chunk of request) {
    bytes += chunk.length;
    if (bytes <= MOST_BYTES) chunks.push(chunk);
  }
  return bytes <= MOST_BYTES ? Buffer.concat(chunks).toString() : null;
}

async function judge(request) {
  if (request.method !== 'POST') return [405, { reason: 'Send a replay by POST.' }];
  const replay = await readBody(request);
  if (replay === null) return [413, { reason: `A replay may have ${MOST_BYTES} bytes at most.` }];

  // No options are listed, so only the standard board passes. The score comes from the moves alone.
  // That proves that the game is a real one, but not that a person played it unaided.
  const verdict = await verifyReplay(replay, { game: '2048', maxMs: 5000 });
  if (!verdict.ok) return [422, { reason: verdict.reason }];
  if (verdict.score < GOAL)
    return [422, { reason: `That game scores ${verdict.score}, not ${GOAL}.` }];
  return [200, { coupon: couponFor(verdict.options.seed) }];
}

export function createCouponServer() {
  return createServer(async (request, response) => {
    const [status, body] = await judge(request).catch(() => [
      400,
      { reason: 'The request broke off.' },
    ]);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
}

// Resolved as Node resolves it, so that a link or a missing extension makes no difference.
const started = process.argv[1] && createRequire(import.meta.url).resolve(process.argv[1]);
if (started === fileURLToPath(import.meta.url)) {
  createCouponServer().listen(process.env.PORT ?? 8787, '127.0.0.1');
}
