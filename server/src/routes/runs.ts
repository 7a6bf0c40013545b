import { z } from '@hono/zod-openapi';
import type { App, Call } from '../http/app-type.js';
import { playerOnly } from '../http/auth.js';
import { refuseInvalid } from '../http/errors.js';
import { FORM_BYTES, smallBody, timeArrival } from '../http/small-body.js';
import { limited } from '../http/rate-limits.js';
import { startMatch } from '../matches/seating.js';
import { dealtMatch } from '../matches/view.js';
import { startRun } from '../play/start-run.js';
import { takeResult } from '../play/take-result.js';
import { refuse } from '../http-refusal.js';
import { boardNamed, type Services } from '../services.js';
import { iso } from '../time.js';
import { seat } from './match-answer.js';
import { moveRoutes } from './moves.js';
import { attemptsLeft, resultSchema, runAnswer, runSchema } from './run-answer.js';
import { allowance, AS_PLAYER, boardParam, json, refusals, runParam, time } from './schemas.js';

const startHeaders = z.object({
  'idempotency-key': z
    .string()
    .optional()
    .describe(
      'Any text, new for each run. The same again gives the same run and spends no attempt, so a lost answer costs none.',
    ),
});

const startBody = z.object(
  {
    rulesVersion: z
      .int('it must be a whole number')
      .optional()
      .describe(
        "The version of the rules that will be played by. No attempt is spent unless it is the board's.",
      ),
    confirms: z
      .boolean('it must be true or false')
      .optional()
      .describe(
        'A promise to post moves, if only none, as soon as a timed run is here. Until then that run spends no attempt, and the next Start deals it again with a fresh clock.',
      ),
    entry: z
      .record(z.string(), z.unknown(), 'it must be an object of answers by name')
      .nullish()
      .describe(
        "The answers to the board's `entry`, by name: text, or `true` or `false` for a checkbox. They are taken once.",
      ),
    entryVersion: z
      .string('it must be text')
      .optional()
      .describe(
        "The board's `entryVersion` when the form was shown, so that no answer is stored with other wording.",
      ),
  },
  'it must be an object',
);

/** The route's own validation would refuse an empty body that calls itself JSON, as many clients send. */
async function readStartBody({ req }: Call): Promise<z.infer<typeof startBody>> {
  if (!req.header('content-type')?.includes('json') || !(await req.text())) return {};
  const body = await req.json<unknown>().catch(() => {
    throw refuse('bad-request', 'The body is not valid JSON.');
  });
  const parsed = startBody.safeParse(body);
  if (!parsed.success) throw refuseInvalid(parsed.error);
  return parsed.data;
}

const started = z
  .object({
    ...runSchema.shape,
    invite: z
      .string()
      .optional()
      .describe('Of a match: what gives its second seat to whoever accepts it.'),
    seat: seat.optional().describe('Of a match.'),
    attemptsLeft: allowance.describe('The runs left today, after this one.'),
    now: time.describe("The server's time, by which a page can correct its own clock."),
  })
  .openapi('Start');

const submission = z.object(
  {
    replay: z
      .unknown()
      .refine((replay) => replay !== undefined, 'it is missing')
      .openapi({
        type: ['object', 'string'],
        description: 'The replay of the finished game, or its JSON.',
      }),
    name: z
      .string('it must be text')
      .nullish()
      .describe(
        "Up to 24 characters. It becomes the player's name, on every entry. Left out, it changes nothing, and a blank one removes the name.",
      ),
    assisted: z
      .boolean('it must be true or false')
      .nullish()
      .describe('Whether a hint or the computer helped, by the word of the page.'),
  },
  'it must be an object with replay, and perhaps name and assisted',
);

export function runRoutes(app: App, services: Services): void {
  moveRoutes(app, services);

  app.openapi(
    {
      method: 'post',
      path: '/v1/boards/{board}/runs',
      summary: 'Spends an attempt, and deals a run',
      description:
        "A time limit starts now, by the server's clock. Earlier runs stay open until they expire.",
      security: AS_PLAYER,
      middleware: [
        playerOnly(services),
        limited(services, 'runsPerPlayer', 'runsPerAddress'),
        smallBody(FORM_BYTES),
      ],
      request: { params: boardParam, headers: startHeaders },
      requestBody: {
        content: {
          'application/json': { schema: z.toJSONSchema(startBody, { io: 'input' }) as object },
        },
      },
      responses: {
        201: json(started, 'The run.'),
        ...refusals([400, 401, 404, 413, 429], {
          403: '`no-attempts`, `closed` (also before the board opens), `readers-only`, `too-many-matches` or `banned`.',
          409: "`other-rules`: the board's `rulesVersion` is another.",
          422: '`entry-needed`: the form must be filled in, or has changed. `bad-entry`: the answer to `field` is not good.',
        }),
      },
    },
    async (call) => {
      const board = boardNamed(services, call.req.valid('param').board);
      const key = call.req.valid('header')['idempotency-key'];
      const request = { key, ...(await readStartBody(call)) };
      if (board.seats === 2) {
        const match = await startMatch(services, board, call.var.asker, request);
        const seated = { invite: match.invite!, seat: 0, attemptsLeft: 'unlimited' } as const;
        return call.json({ ...dealtMatch(match), ...seated, now: iso(Date.now()) }, 201);
      }
      const { run, terms, spent } = await startRun(services, board, call.var.asker, request);
      const answer = runAnswer(run, terms.options);
      const left = attemptsLeft(board.attempts, spent);
      return call.json({ ...answer, attemptsLeft: left, now: iso(Date.now()) }, 201);
    },
  );

  app.openapi(
    {
      method: 'put',
      path: '/v1/runs/{runId}',
      summary: "Hands in a run's result",
      description:
        'A result is stored when it arrives, checked once, and ranked in the order of arrival. The first that is accepted is final. The same replay again gives the same answer and may change the name, so it is safe to repeat after a lost answer. A refusal leaves the run open. A replay that arrived in time and got `bad-name` or `busy` may be sent again after the deadline. For a timed run that has been ranked on its log, any replay gets that result.',
      security: AS_PLAYER,
      middleware: [
        smallBody(services.config.limits.requestBytes),
        timeArrival,
        playerOnly(services),
        limited(services, 'resultsPerPlayer', 'resultsPerAddress'),
      ],
      request: {
        params: runParam,
        body: { required: true, ...json(submission, 'The result.') },
      },
      responses: {
        200: json(resultSchema, 'The result is ranked.'),
        ...refusals([400, 401, 413, 415, 429], {
          403: '`banned`.',
          404: "`not-found`: the run is another player's, or expired over a week ago.",
          409: '`finished`: the run has another result, or was erased.',
          422: '`bad-name`, `too-late`, or a code of `verifyReplay`. A game that is not over is `incomplete`.',
          503: '`checking`: the result is stored and will be ranked, and the same request gives the verdict later. Or `busy` or `unavailable`. In each case send it again after `Retry-After` seconds.',
        }),
      },
    },
    async (call) => {
      const { runId } = call.req.valid('param');
      const submission = call.req.valid('json');
      const answer = await takeResult(services, call.var, runId, submission);
      return call.json(answer, 200);
    },
  );
}
