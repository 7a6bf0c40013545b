// What the routes share of the OpenAPI document.
import { z } from '@hono/zod-openapi';
import type { TypedResponse } from 'hono';
import { isDay } from '../../../src/core/days.js';
import { PERIODS } from '../periods.js';

export const AS_PLAYER = [{ player: [] }];
export const AS_ANYONE = [{}, ...AS_PLAYER];
export const FOR_ADMIN = { security: [{ admin: [] }], tags: ['Admin'] };

export const time = z.string().openapi({ format: 'date-time' });
export const day = z
  .string()
  .refine(isDay, 'it must be a date such as 2027-01-31')
  .openapi({ format: 'date' });
export const period = z.enum(PERIODS, `it must be one of ${PERIODS.join(', ')}`);
export const outcome = z.enum(['won', 'lost', 'draw', 'ended']);
export const allowance = z.union([z.int(), z.literal('unlimited')]);
export const options = z.record(z.string(), z.unknown());

export const boardParam = z.object({ board: z.string() });

/** Any text. One that cannot be an id becomes one that nothing has, and never reaches the database. */
export const idText = z.string().transform((id) => (/^[\w-]{1,64}$/.test(id) ? id : ''));

export const runParam = z.object({ runId: idText });

export function wholeParam(least: number, most: number): z.ZodCoercedNumber {
  const error = `it must be a whole number from ${least} to ${most}`;
  return z.coerce.number(error).int(error).min(least, error).max(most, error);
}

export const listLimit = wholeParam(1, 100);

export const replay = z
  .looseObject({
    version: z.int(),
    game: z.string(),
    rulesVersion: z.int(),
    options,
    moves: z.array(z.unknown()),
  })
  .openapi('Replay', {
    description: "What an element's `replay()` gives, and its `watch()` takes.",
  });

const refusal = z
  .object({
    code: z.string().describe('For programs. Each answer lists its own.'),
    message: z.string().describe('The cause, in English.'),
    field: z.string().optional().describe('With `bad-entry`: the `name` of the field at fault.'),
  })
  .openapi('Refusal');

interface Described<Schema> {
  description: string;
  content: { 'application/json': { schema: Schema } };
}

export function json<Schema extends z.ZodType>(
  schema: Schema,
  description: string,
): Described<Schema> {
  return { description, content: { 'application/json': { schema } } };
}

const USUAL_REFUSALS = {
  400: '`bad-request`: a parameter or the body is not as described.',
  401: '`bad-token`: the token is missing, unknown or expired. An anonymous player then asks for a new one.',
  404: '`not-found`.',
  413: '`too-large`: the request is over the limit, which is 10 MB by default.',
  415: '`not-json`: the body needs `Content-Type: application/json`.',
  429: '`too-many`: a rate limit. Try again after `Retry-After` seconds.',
  503: '`unavailable`: the database is away. Try again after `Retry-After` seconds.',
};

/** A route's refusals: some usual ones, and its own. Any route may answer 503. */
export function refusals(
  usual: (keyof typeof USUAL_REFUSALS)[],
  own: Record<number, string> = {},
): Record<never, never> {
  const texts = [...usual, 503 as const].map((status) => [status, USUAL_REFUSALS[status]] as const);
  return Object.fromEntries(
    [...texts, ...Object.entries(own)].map(([status, text]) => [status, json(refusal, text)]),
  );
}

/** An answer from JSON that is text already, which the compiler cannot hold to the route's schema. */
export function jsonText(text: string): Response & TypedResponse<never, 200, 'json'> {
  return new Response(text, { headers: { 'content-type': 'application/json' } }) as never;
}
