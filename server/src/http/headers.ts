import type { MiddlewareHandler } from 'hono';
import type { Env } from './app-type.js';

const PREFLIGHT = {
  'access-control-allow-methods': 'GET, POST, PUT, DELETE',
  'access-control-allow-headers': 'Authorization, Content-Type, Idempotency-Key, Last-Event-ID',
  'access-control-max-age': '7200',
};

/**
 * What every answer carries, and CORS for the listed origins. The admin's routes get none. The
 * headers go straight to Node, as Hono's own `cors` would halve the rate of the lists.
 */
export function commonHeaders(origins: string[]): MiddlewareHandler<Env> {
  const isListed = (origin: string): boolean => origins.includes(origin) || origins.includes('*');
  return async (call, next) => {
    const { incoming, outgoing } = call.env;
    const { origin } = incoming.headers;
    outgoing.setHeader('cache-control', 'no-store');
    outgoing.setHeader('x-content-type-options', 'nosniff');
    outgoing.setHeader('vary', 'Origin');
    const isAllowed = origin && isListed(origin) && !/^(\/v1)?\/admin/.test(call.req.path);
    if (isAllowed) {
      outgoing.setHeader('access-control-allow-origin', origin);
      outgoing.setHeader('access-control-expose-headers', 'Retry-After');
    }
    if (incoming.method === 'OPTIONS') return call.body(null, 204, isAllowed ? PREFLIGHT : {});
    await next();
  };
}
