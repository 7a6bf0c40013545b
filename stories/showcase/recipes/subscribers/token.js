// Runs on your site's server, which answers the page's POST with this token for whoever is signed in.
import { createHmac } from 'node:crypto';

/** `secret` is the leaderboard server's ARCADE_PLAYER_SECRET, which no page may ever hold. */
export function tokenFor({ id, name }, secret) {
  const encode = (part) => Buffer.from(JSON.stringify(part)).toString('base64url');
  const exp = Math.floor(Date.now() / 1000) + 3600;
  const signed = `${encode({ alg: 'HS256', typ: 'JWT' })}.${encode({ sub: String(id), name, exp })}`;
  return `${signed}.${createHmac('sha256', secret).update(signed).digest('base64url')}`;
}
