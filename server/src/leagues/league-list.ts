// A league's ranking is made of its members' ordinary standings.
import { addDays, type Day } from '../../../src/core/days.js';
import type { Database } from '../database/tables.js';
import { firstDayOf, spanOf, type Period } from '../periods.js';
import { memberRows, NEIGHBOURS, type List, type MemberRow } from '../store/lists.js';

/** A week is the sum of each day's best, so that coming back every day counts. */
function spansOf(period: Period, day: Day): string[] {
  if (period !== 'week') return [spanOf(period, day)];
  const monday = firstDayOf(period, day);
  return Array.from({ length: 7 }, (_, offset) => spanOf('day', addDays(monday, offset)));
}

type Sum = MemberRow & { days: number };

/**
 * It goes by the later entry, which completed the sum. By time or moves, each day's merit is so
 * large that the sums are in the order of the days won, and then of their figures.
 */
function summed(earlier: Sum | undefined, later: MemberRow): Sum {
  if (!earlier) return { ...later, days: 1 };
  const [score, minus_score] = [
    earlier.score + later.score,
    earlier.minus_score + later.minus_score,
  ];
  return {
    ...later,
    score,
    minus_score,
    days: earlier.days + 1,
    is_assisted: earlier.is_assisted || later.is_assisted,
  };
}

export async function readLeagueList(
  database: Database,
  { league, editionId, playerId }: { league: string; editionId: number; playerId: number },
  { period, day, limit }: { period: Period; day: Day; limit: number },
): Promise<List> {
  const sums = new Map<number, Sum>();
  for (const row of await memberRows(database, league, editionId, spansOf(period, day)))
    sums.set(row.player_id, summed(sums.get(row.player_id), row));
  const rows = [...sums.values()]
    .sort((one, other) => one.minus_score - other.minus_score || one.entry_id - other.entry_id)
    .map((row, index) => ({ ...row, rank: index + 1 }));
  const own = rows.find(({ player_id }) => player_id === playerId);
  const around = rows.filter(
    (row) => own && row !== own && Math.abs(row.rank - own.rank) <= NEIGHBOURS,
  );
  return { total: rows.length, top: rows.slice(0, limit), ...(own && { own }), around };
}
