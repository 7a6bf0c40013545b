// A run's log of moves.
import { z } from '@hono/zod-openapi';
import { MAX_MOVES } from '../../../src/core/limits.js';
import type { App } from '../http/app-type.js';
import { playerOnly } from '../http/auth.js';
import { smallBody, timeArrival } from '../http/small-body.js';
import { isMatchId, ownSeat } from '../matches/match.js';
import { matchAnswer } from '../matches/view.js';
import { MoveWriter } from '../play/move-writer.js';
import { readRun } from '../play/read-run.js';
import { termsOf } from '../play/terms.js';
import type { Services } from '../services.js';
import { matchSchema } from './match-answer.js';
import { resultSchema, runAnswer, runSchema } from './run-answer.js';
import { AS_PLAYER, json, refusals, runParam } from './schemas.js';

const BATCH_BYTES = 1_000_000;

function upTo(most: number): z.ZodInt {
  const error = `it must be a whole number from 0 to ${most}`;
  return z.int(error).min(0, error).max(most, error);
}

const count = upTo(1e9);

const batch = z
  .object(
    {
      version: count.describe('The version that this builds on.'),
      from: upTo(MAX_MOVES).describe(
        'How many of the moves so far are kept. After an undo it is fewer than all.',
      ),
      moves: z
        .array(z.unknown(), 'it must be a list')
        .describe('The moves that follow them, as in a replay.'),
      lastTick: count.optional().describe('In a real-time game: how far its time has come.'),
      undosUsed: count.optional(),
      hintsUsed: count.optional(),
      assisted: z
        .boolean('it must be true or false')
        .optional()
        .describe('Like the two counts, it never goes back.'),
    },
    'it must be an object with version, from and moves',
  )
  .openapi('Moves');

const runLog = z
  .object({
    ...runSchema.shape,
    moves: z
      .array(z.unknown())
      .describe("As in a replay. Those of a finished run are its result's."),
    lastTick: z.int().optional(),
    ended: z.literal(true).optional().describe('The game was closed by `end()` or its time limit.'),
    undosUsed: z.int(),
    hintsUsed: z.int(),
    assisted: z.boolean(),
    state: z
      .enum(['open', 'checking', 'ranked', 'expired'])
      .describe('`expired` is any run that is over and has no entry.'),
    result: resultSchema.optional(),
    refusal: z.string().optional().describe('The code with which its last result was refused.'),
  })
  .openapi('RunLog');

export function moveRoutes(app: App, services: Services): void {
  const writer = new MoveWriter(services);

  app.openapi(
    {
      method: 'get',
      path: '/v1/runs/{runId}',
      summary: 'A run as far as it has come, to go on with on any device',
      security: AS_PLAYER,
      middleware: playerOnly(services),
      request: { params: runParam },
      responses: {
        200: json(z.union([runLog, matchSchema]), 'The run, or the match.'),
        ...refusals([401], {
          404: "`not-found`: the run is another player's, or expired over a week ago.",
        }),
      },
    },
    async (call) => {
      const { runId } = call.req.valid('param');
      const { asker } = call.var;
      if (isMatchId(runId)) {
        const match = await services.referee.read(asker, runId);
        return call.json(matchAnswer(match, ownSeat(match, asker.player?.id)), 200);
      }
      const { run, ...progress } = await readRun(services, asker, runId);
      return call.json(
        { ...runAnswer(run, termsOf(run, services.boards).options), ...progress },
        200,
      );
    },
  );

  app.openapi(
    {
      method: 'post',
      path: '/v1/runs/{runId}/moves',
      summary: "Adds moves to a run's log",
      description:
        'The moves are on the disk when the answer comes, and are checked at once only in a match. The same request again gives the same answer. A timed run whose result has not arrived by its deadline is ranked on these moves.',
      security: AS_PLAYER,
      middleware: [smallBody(BATCH_BYTES), timeArrival, playerOnly(services)],
      request: { params: runParam, body: { required: true, ...json(batch, 'The moves.') } },
      responses: {
        200: json(z.object({ version: z.int() }), 'The version that these moves lead to.'),
        ...refusals([400, 401, 404, 415, 429], {
          403: '`banned`, or in a match `not-your-turn`.',
          409: '`moved-on`: the run is at another version. `finished`: it has its result, or was erased. `other-rules`: the server no longer has the rules of this match.',
          413: '`too-large`: the request is over 1 MB, or the log is full.',
          422: '`too-late`, in a match `illegal-move`, or `malformed` for moves that are nested too deeply.',
        }),
      },
    },
    async (call) => {
      const { runId } = call.req.valid('param');
      const sent = call.req.valid('json');
      const version = await (isMatchId(runId)
        ? services.referee.move(call.var, runId, sent)
        : writer.add(call.var, runId, sent));
      return call.json({ version }, 200);
    },
  );
}
