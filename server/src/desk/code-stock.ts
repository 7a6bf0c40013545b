// What the admin is told of the codes.
import type { Tier } from '../config/board.js';
import type { Database } from '../database/tables.js';
import { batches } from '../store/batches.js';
import { DAY_MS } from '../time.js';

interface Counts {
  board: string;
  tier: number;
  all: number;
  given: number;
  lately: number;
}

export interface TierStock {
  tier: number;
  score: number;
  label: string | null;
  given: number;
  left: number;
  isLow: boolean;
}

/** Of one board or of all, in one pass over the codes. */
export function countStock(database: Database, board?: string): Promise<Counts[]> {
  return database
    .selectFrom('codes')
    .select(['board', 'tier'])
    .select(({ fn }) => [
      fn.countAll<number>().as('all'),
      fn.count<number>('given_at').as('given'),
      fn
        .countAll<number>()
        .filterWhere('given_at', '>', Date.now() - 2 * DAY_MS)
        .as('lately'),
    ])
    .$if(board !== undefined, (query) => query.where('board', '=', board!))
    .groupBy(['board', 'tier'])
    .execute();
}

/** Codes are low when a tenth of them is left, or fewer than went out in the last two days. */
export function stockOf(counts: Counts[], board: string, { tier, score, label }: Tier): TierStock {
  const found = counts.find((one) => one.board === board && one.tier === tier);
  const { all = 0, given = 0, lately = 0 } = found ?? {};
  const left = all - given;
  return {
    tier,
    score,
    label: label ?? null,
    given,
    left,
    isLow: left <= all / 10 || left < lately,
  };
}

/** How many of some codes are new to the server, each counted once. */
export async function countNew(database: Database, codes: string[]): Promise<number> {
  let count = 0;
  for (const some of batches([...new Set(codes)])) {
    const known = await database
      .selectFrom('codes')
      .select('code')
      .where('code', 'in', some)
      .execute();
    count += some.length - known.length;
  }
  return count;
}

export interface StoredCode {
  code: string;
  tier: number;
  player_id: number | null;
  given_at: number | null;
}

/** Every code of a board, in parts. */
export async function* allCodes(database: Database, board: string): AsyncGenerator<StoredCode[]> {
  for (let after = ''; ;) {
    const codes = await database
      .selectFrom('codes')
      .select(['code', 'tier', 'player_id', 'given_at'])
      .where('code', '>', after)
      // With `|| ''` the database walks the codes in order, and need not sort the board's each time.
      .where((row) => row(row('board', '||', ''), '=', board))
      .orderBy('code')
      .limit(1000)
      .execute();
    if (codes.length === 0) return;
    yield codes;
    after = codes.at(-1)!.code;
  }
}

/** By player, the codes that some players have of a board. */
export async function codesHeld(
  database: Database,
  board: string,
  players: number[],
): Promise<Map<number, { label: string | null; code: string }[]>> {
  const held = new Map(players.map((id) => [id, [] as { label: string | null; code: string }[]]));
  if (players.length === 0) return held;
  const rows = await database
    .selectFrom('codes')
    .select(['player_id', 'board', 'label', 'code'])
    .where('player_id', 'in', players)
    .orderBy('tier')
    .execute();
  for (const { player_id, label, code } of rows.filter((row) => row.board === board))
    held.get(player_id!)!.push({ label: label || null, code });
  return held;
}
