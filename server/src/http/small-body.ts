import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { refuse } from '../http-refusal.js';
import type { Env } from './app-type.js';

/** Enough for any body that holds no replay. */
export const FORM_BYTES = 100_000;

/** Notes when the whole body was here. It goes before all that can wait for the database. */
export const timeArrival: MiddlewareHandler<Env> = async (call, next) => {
  await call.req.text();
  call.set('arrivedAt', Date.now());
  await next();
};

export function smallBody(maxSize: number): MiddlewareHandler<Env> {
  const message = `The request is over the limit of ${maxSize.toLocaleString('en')} bytes.`;
  const limitStream = bodyLimit({
    maxSize,
    onError(call) {
      // The rest of a body that was half read cannot be skipped.
      call.header('connection', 'close');
      throw refuse('too-large', message);
    },
  });
  return (call, next) => {
    const stated = call.env.incoming.headers['content-length'];
    if (stated === undefined) return limitStream(call, next);
    // Left unopened, the body is skipped, and the connection can serve the next request.
    if (Number(stated) > maxSize) throw refuse('too-large', message);
    return next();
  };
}
