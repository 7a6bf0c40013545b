import type { RefusalCode } from '../../src/core/refusal.js';

/** The server's own codes, each with its status. Those of `verifyReplay` come with 422. */
const STATUSES = {
  'bad-request': 400,
  'bad-token': 401,
  banned: 403,
  closed: 403,
  'founder-only': 403,
  'no-attempts': 403,
  'not-your-turn': 403,
  removed: 403,
  'too-many-leagues': 403,
  'too-many-matches': 403,
  'readers-only': 403,
  withheld: 403,
  'not-found': 404,
  finished: 409,
  full: 409,
  'moved-on': 409,
  'not-over': 409,
  'other-rules': 409,
  'in-config': 409,
  played: 409,
  changed: 412,
  'too-large': 413,
  'not-json': 415,
  'bad-entry': 422,
  'bad-name': 422,
  'entry-needed': 422,
  'too-late': 422,
  'too-many': 429,
  busy: 503,
  // Not 202: a client that knows no better must send it again, and not take this for a rank.
  checking: 503,
  unavailable: 503,
} as const;

type Code = keyof typeof STATUSES;

/** Why a request was not carried out. Its message goes to the asker. */
export class HttpRefusal extends Error {
  /** The field of a form that is at fault. */
  field: string | undefined;

  constructor(
    readonly status: (typeof STATUSES)[Code],
    readonly code: Code | RefusalCode,
    message: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }
}

export function refuse(code: Code, message: string, retryAfterSeconds?: number): HttpRefusal {
  return new HttpRefusal(STATUSES[code], code, message, retryAfterSeconds);
}

export function refuseAnswer(field: string, message: string): HttpRefusal {
  return Object.assign(refuse('bad-entry', message), { field });
}

export function refuseReplay(code: RefusalCode, message: string): HttpRefusal {
  return new HttpRefusal(422, code, message);
}
