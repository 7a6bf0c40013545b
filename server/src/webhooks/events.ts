// What the webhook is told.
import { randomUUID } from 'node:crypto';
import type { Day } from '../../../src/core/days.js';
import type { Outcome } from '../../../src/core/rules.js';
import type { Database } from '../database/tables.js';
import type { Services } from '../services.js';
import type { Answer } from '../store/answers.js';
import { addDelivery } from '../store/deliveries.js';
import { iso } from '../time.js';

export type Outbox = Pick<Services, 'webhook'>;

interface Who {
  player: number;
  reader: string | null;
}

interface Events {
  'entry.created': Who & { board: string; answers: Answer[] };
  'result.ranked': Who & {
    board: string;
    name: string | null;
    runId: string;
    day: Day;
    score: number;
    outcome: Outcome;
    assisted: boolean;
    rank: number | null;
    total: number;
  };
  'reward.given': Who & {
    board: string;
    tier: number;
    label: string;
    code: string;
    answers: Answer[];
  };
  'player.erased': Who;
}

/** Puts an event in the outbox, in the transaction that makes it true. */
export async function tell<Type extends keyof Events>(
  { webhook }: Outbox,
  transaction: Database,
  type: Type,
  data: Events[Type],
): Promise<void> {
  if (!webhook) return;
  const now = Date.now();
  await addDelivery(transaction, {
    id: `msg_${randomUUID()}`,
    type,
    // A second erasure must not take back the news of the first.
    player_id: type === 'player.erased' ? null : data.player,
    body: JSON.stringify({ type, timestamp: iso(now), data }),
    created_at: now,
    due_at: now,
  });
}
