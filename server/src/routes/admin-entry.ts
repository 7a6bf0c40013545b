import { z } from '@hono/zod-openapi';
import type { FullEntry } from '../store/moderation.js';
import { iso } from '../time.js';
import { day, outcome, time } from './schemas.js';

export const adminEntrySchema = z
  .object({
    id: z.string(),
    time,
    day,
    name: z.string().nullable().describe('Also where it is hidden.'),
    score: z.int(),
    outcome,
    assisted: z.boolean(),
    player: z.int(),
    reader: z.string().nullable().describe("The `sub` of a host's own reader."),
    nameHidden: z.boolean(),
    banned: z.boolean(),
    reward: z.string().nullable().describe("The player's code from this board."),
  })
  .openapi('AdminEntry');

export type AdminEntry = z.infer<typeof adminEntrySchema>;

export function adminEntry(entry: FullEntry): AdminEntry {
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
