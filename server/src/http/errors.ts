import type { ErrorHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { z } from 'zod';
import { DatabaseAway } from '../database/away.js';
import { refuse, HttpRefusal } from '../http-refusal.js';
import type { Services } from '../services.js';
import type { Env, Call } from './app-type.js';

const RETRY_AFTER_SECONDS = 5;

export function refuseInvalid({ issues: [issue] }: z.ZodError): HttpRefusal {
  const field = issue.path.join('.') || 'body';
  return refuse('bad-request', `Bad ${field}: ${issue.message.slice(0, 200)}.`);
}

function asRefusal(error: Error, call: Call): HttpRefusal | undefined {
  if (error instanceof HttpRefusal) return error;
  if (error instanceof DatabaseAway)
    return refuse('unavailable', 'The database cannot be reached just now.', RETRY_AFTER_SECONDS);
  if (error instanceof HTTPException && error.status < 500) {
    return error.status === 415
      ? refuse('not-json', 'The body must be JSON, with "Content-Type: application/json".')
      : refuse('bad-request', 'The body is not valid JSON.');
  }
  const { complete, destroyed } = call.env.incoming;
  return destroyed && !complete ? refuse('bad-request', 'The request was cut short.') : undefined;
}

export function answerErrors({ log, presence }: Services): ErrorHandler<Env> {
  return (error, call) => {
    const refusal = asRefusal(error, call);
    presence.noteFailure(error);
    if (error instanceof DatabaseAway) log.warn({ cause: error.message }, 'The database is away.');
    if (!refusal) {
      log.error({ err: error, path: call.req.path }, 'A request failed.');
      return call.json({ code: 'internal', message: 'The server failed. Its log tells why.' }, 500);
    }
    const { status, code, message, field, retryAfterSeconds } = refusal;
    if (retryAfterSeconds) call.header('retry-after', String(retryAfterSeconds));
    if (status === 401) call.header('www-authenticate', 'Bearer');
    return call.json({ code, message, field }, status);
  };
}
