import { timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { hash, secretHash } from '../hash.js';
import { known, type Asker } from '../play/asker.js';
import { refuse } from '../http-refusal.js';
import type { Services } from '../services.js';
import { findPlayer } from '../store/players.js';
import { addressOf } from './address.js';
import type { Env, Call } from './app-type.js';
import { limitGuesses } from './rate-limits.js';
import { readerOf } from './reader-token.js';

function bearerOf(call: Call): string {
  const token = /^bearer +(\S.*)$/i.exec(call.req.header('authorization') ?? '')?.[1];
  if (!token) throw refuse('bad-token', 'This needs the header "Authorization: Bearer <token>".');
  return token;
}

/** The player that a request names. A token that is not good is refused. */
export async function askerOf(
  { database, readerKey, secret, config }: Services,
  call: Call,
): Promise<Asker> {
  const token = bearerOf(call);
  const reader = token.includes('.') ? await readerOf(token, readerKey) : undefined;
  // No anonymous token has a full stop, so none can pass for a reader.
  const key = hash(reader ? `reader.${reader.id}` : token);
  const player = await findPlayer(database, key);
  if (reader) return { key, reader: reader.id, hostsName: reader.name, address: null, player };
  // Most requests are moves, which have no use for the hash.
  const written = addressOf(call, config.proxies);
  return {
    key,
    reader: null,
    get address() {
      return secretHash(secret, 'address', written);
    },
    player: known(player),
  };
}

export const hasToken = (call: Call): boolean =>
  call.env.incoming.headers.authorization !== undefined;

export function playerOnly(services: Services): MiddlewareHandler<Env> {
  return async (call, next) => {
    call.set('asker', await askerOf(services, call));
    await next();
  };
}

export function adminOnly(services: Services, adminToken: string): MiddlewareHandler<Env> {
  const digestOf = (token: string): Buffer => Buffer.from(hash(token));
  return async (call, next) => {
    const isRight = timingSafeEqual(digestOf(bearerOf(call)), digestOf(adminToken));
    await limitGuesses(services, call, isRight);
    if (!isRight) throw refuse('bad-token', 'That is not the admin token.');
    await next();
  };
}
