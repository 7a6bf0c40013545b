import { z } from '@hono/zod-openapi';
import type { Database } from '../database/tables.js';
import { codesHeld } from '../desk/code-stock.js';
import { answersOf } from '../store/answers.js';
import type { FullEntry } from '../store/moderation.js';
import { iso } from '../time.js';
import { day, outcome, time } from './schemas.js';

export const answersSchema = z.array(
  z.object({
    name: z.string(),
    label: z.string().describe('The wording that the player saw.'),
    type: z.enum(['text', 'email', 'checkbox']),
    value: z.union([z.string(), z.boolean()]),
  }),
);

/** What has a column of its own in every export. */
export const entryFacts = z.object({
  id: z.string(),
  time,
  day,
  name: z.string().nullable().describe('Also where it is hidden.'),
  score: z
    .int()
    .describe('On a board ranked by time or moves: milliseconds or moves, or 0 if it was not won.'),
  outcome,
  assisted: z.boolean(),
  player: z.int(),
  reader: z.string().nullable().describe("The `sub` of a host's own reader."),
  nameHidden: z.boolean(),
  banned: z.boolean(),
  reward: z.string().nullable().describe("The player's highest code from this board."),
});

export const adminEntrySchema = entryFacts
  .extend({
    rewards: z.array(z.object({ label: z.string().nullable(), code: z.string() })),
    answers: answersSchema.describe("The player's answers to this board's entry form."),
    answeredAt: time.nullable(),
  })
  .openapi('AdminEntry');

export type AdminEntry = z.infer<typeof adminEntrySchema>;

function factsOf(entry: FullEntry): z.infer<typeof entryFacts> {
  return {
    id: entry.run_id,
    time: iso(entry.finished_at),
    day: entry.day,
    name: entry.name,
    score: entry.score,
    outcome: entry.outcome,
    assisted: !!entry.is_assisted,
    player: entry.player_id,
    reader: entry.reader,
    nameHidden: !!entry.is_name_hidden,
    banned: !!entry.is_banned,
    reward: entry.code,
  };
}

/** Entries with their players' codes and answers. */
export async function adminEntries(
  database: Database,
  board: string,
  entries: FullEntry[],
): Promise<AdminEntry[]> {
  if (entries.length === 0) return [];
  const players = [...new Set(entries.map(({ player_id }) => player_id))];
  const codes = await codesHeld(database, board, players);
  const forms = await answersOf(database, board, players);
  return entries.map((entry) => {
    const form = forms.get(entry.player_id);
    return {
      ...factsOf(entry),
      rewards: codes.get(entry.player_id)!,
      answers: form?.answers ?? [],
      answeredAt: form ? iso(form.time) : null,
    };
  });
}
