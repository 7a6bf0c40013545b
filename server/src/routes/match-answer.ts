import { z } from '@hono/zod-openapi';
import { runSchema } from './run-answer.js';
import { time } from './schemas.js';

export const seat = z.union([z.literal(0), z.literal(1)]);

const seatOrNone = z.union([seat, z.null()]);

const status = z.object({
  runId: z.string(),
  seat: seat.describe("This player's. Seat 0 moves first."),
  turn: seatOrNone.describe('The seat to move, or `null` once it is over.'),
  isFull: z.boolean().describe('Whether the second seat has been taken.'),
  deadline: time
    .nullable()
    .describe('When the mover loses on time. There is none until it is full.'),
  winner: seatOrNone
    .optional()
    .describe('Once it is over. `null` for a draw, or a match that never began.'),
});

export const listedMatchSchema = status
  .extend({ opponent: z.string().nullable() })
  .openapi('ListedMatch');

const fields = {
  ...runSchema.shape,
  ...status.shape,
  expiresAt: time.describe(
    'When the invitation lapses or the mover loses. Once it is over, when it ended.',
  ),
  moves: z.array(z.unknown()).describe('As in a replay.'),
  names: z.array(z.string().nullable()).length(2).describe('By seat.'),
  present: z
    .array(z.boolean())
    .length(2)
    .describe('By seat: whether its player has a stream open.'),
  invite: z.string().optional().describe('While the second seat can be taken.'),
  endedBy: z.enum(['play', 'resign', 'time']).optional(),
  rematch: z
    .string()
    .optional()
    .describe("The next match's `runId`, once either player has asked for it."),
};

export const matchSchema = z.object(fields).openapi('Match');

export const matchEventSchema = z
  .object({
    ...fields,
    from: z.int().describe('How many moves come before these, and have been sent already.'),
  })
  .openapi('MatchEvent');

export const seatedSchema = z.object({ runId: z.string(), seat }).openapi('Seated');

export type ListedMatch = z.infer<typeof listedMatchSchema>;
export type MatchAnswer = z.infer<typeof matchSchema>;
