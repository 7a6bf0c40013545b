import type { ErrorHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { z } from 'zod';
import { DatabaseAway } from '../database/away.js';
import { refuse, Refused } from '../refused.js';
import type { Services } from '../services.js';
import type { Env, Exchange } from './app-type.js';

const RETRY_AFTER_SECONDS = 5;

export function refuseInvalid({ issues: [issue] }: z.ZodError): Refused {
  const field = issue.path.join('.') || 'body';
  return refuse('bad-request', `Bad ${field}: ${issue.message.slice(0, 200)}.`);
}

function asRefusal(error: Error, exchange: Exchange): Refused | undefined {
  if (error instanceof Refused) return error;
  if (error instanceof DatabaseAway)
    return refuse('unavailable', 'The database cannot be reached just now.', RETRY_AFTER_SECONDS);
  if (error instanceof HTTPException && error.status < 500) {
    return error.status === 415
      ? refuse('not-json', 'The body must be JSON, with "Content-Type: application/json".')
      : refuse('bad-request', 'The body is not valid JSON.');
  }
  const { complete, destroyed } = exchange.env.incoming;
  return destroyed && !complete ? refuse('bad-request', 'The request was cut short.') : undefined;
}

export function answerErrors({ log, presence }: Services): ErrorHandler<Env> {
  return (error, exchange) => {
    const refusal = asRefusal(error, exchange);
    presence.noteFailure(error);
    if (error instanceof DatabaseAway) log.warn({ cause: error.message }, 'The database is away.');
    if (!refusal) {
      log.error({ err: error, path: exchange.req.path }, 'A request failed.');
      return exchange.json(
        { code: 'internal', message: 'The server failed. Its log tells why.' },
        500,
      );
    }
    const { status, code, message, field, retryAfterSeconds } = refusal;
    if (retryAfterSeconds) exchange.header('retry-after', String(retryAfterSeconds));
    if (status === 401) exchange.header('www-authenticate', 'Bearer');
    return exchange.json({ code, message, field }, status);
  };
}
