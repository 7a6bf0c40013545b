import { timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { verify } from 'hono/jwt';
import { hash } from '../hash.js';
import { known, type Asker } from '../play/asker.js';
import { refuse } from '../refused.js';
import type { Services } from '../services.js';
import { findPlayer } from '../store/players.js';
import type { Env, Exchange } from './app-type.js';
import { limitGuesses } from './rate-limits.js';

const JWT_FAULTS: Record<string, string> = {
  JwtTokenExpired: 'The JWT has expired.',
  JwtTokenNotBefore: 'The JWT is not valid yet.',
};

function bearerOf(exchange: Exchange): string {
  const token = /^bearer +(\S.*)$/i.exec(exchange.req.header('authorization') ?? '')?.[1];
  if (!token) throw refuse('bad-token', 'This needs the header "Authorization: Bearer <token>".');
  return token;
}

export function importReaderKey(secret: string): Promise<CryptoKey> {
  const algorithm = { name: 'HMAC', hash: 'SHA-256' };
  return crypto.subtle.importKey('raw', Buffer.from(secret), algorithm, false, ['verify']);
}

async function readerOf(token: string, key: CryptoKey | undefined): Promise<string> {
  if (!key)
    throw refuse('bad-token', 'This server takes no JWTs, as it has no ARCADE_PLAYER_SECRET.');
  // The host's clock may be a little ahead of ours, so the time of issue is not checked.
  const { sub } = await verify(token, key, { alg: 'HS256', iat: false }).catch((error: Error) => {
    const fault =
      JWT_FAULTS[error.name] ?? "The JWT is not signed by HS256 with this server's secret.";
    throw refuse('bad-token', fault);
  });
  const reader = Number.isSafeInteger(sub) ? String(sub) : sub;
  if (typeof reader !== 'string' || !/^[^\p{Cc}\p{Cs}]{1,255}$/u.test(reader))
    throw refuse('bad-token', 'The JWT needs a sub of 1 to 255 characters.');
  return reader;
}

/** The player that a request names. A token that is not good is refused. */
export async function askerOf(
  { database, readerKey }: Services,
  exchange: Exchange,
): Promise<Asker> {
  const token = bearerOf(exchange);
  const reader = token.includes('.') ? await readerOf(token, readerKey) : null;
  // No anonymous token has a full stop, so none can pass for a reader.
  const key = hash(reader === null ? token : `reader.${reader}`);
  const player = await findPlayer(database, key);
  return { key, reader, player: reader === null ? known(player) : player };
}

export const hasToken = (exchange: Exchange): boolean =>
  exchange.env.incoming.headers.authorization !== undefined;

export function playerOnly(services: Services): MiddlewareHandler<Env> {
  return async (exchange, next) => {
    exchange.set('asker', await askerOf(services, exchange));
    await next();
  };
}

export function adminOnly(services: Services, adminToken: string): MiddlewareHandler<Env> {
  const digestOf = (token: string): Buffer => Buffer.from(hash(token));
  return async (exchange, next) => {
    const isRight = timingSafeEqual(digestOf(bearerOf(exchange)), digestOf(adminToken));
    await limitGuesses(services, exchange, isRight);
    if (!isRight) throw refuse('bad-token', 'That is not the admin token.');
    await next();
  };
}
