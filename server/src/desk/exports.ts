// The rows of a board's exports. The first is the heading.
import type { Day } from '../../../src/core/days.js';
import { clockText } from '../../../src/element/clock-text.js';
import type { Board } from '../board.js';
import { verbatim, type Cell } from '../csv.js';
import type { Database } from '../database/tables.js';
import { firstDayOf, spanOf, type Period } from '../periods.js';
import { adminEntries, entryFacts, type AdminEntry } from '../routes/admin-entry.js';
import { readActivity } from '../store/activity.js';
import { allAnswers } from '../store/answers.js';
import { editionsOf } from '../store/editions.js';
import { allEntries, bestEntries } from '../store/moderation.js';
import { iso } from '../time.js';
import { answerCells, answerColumns } from './entrants.js';

type Rows = AsyncGenerator<Cell[][]>;

export const ALL_DAYS = 100_000;
const ROWS_A_PART = 200;

const FACTS = entryFacts.keyof().options;

function factCells(entry: AdminEntry): Cell[] {
  const [name, reader, reward] = [entry.name, entry.reader, entry.reward].map(verbatim);
  const written = { ...entry, name, reader, reward };
  return FACTS.map((column) => written[column]);
}

/** Only a board that is ranked by time, or has several rewards or a form, has these. */
function furtherColumns({ rankBy, rewards, entry }: Board): string[] {
  return [
    ...(rankBy === 'time' ? ['clock'] : []),
    ...(rewards.length > 1 ? ['rewards'] : []),
    ...(entry.length > 0 ? ['answered', ...answerColumns(entry)] : []),
  ];
}

/** A score under earlier rules need not be a time. */
function furtherCells(board: Board, entry: AdminEntry, editionId = board.editionId): Cell[] {
  const { score, rewards, answers, answeredAt } = entry;
  const clock = score && editionId === board.editionId ? verbatim(clockText(score)) : null;
  return [
    ...(board.rankBy === 'time' ? [clock] : []),
    ...(board.rewards.length > 1 ? [verbatim(rewards.map(({ code }) => code).join(' '))] : []),
    ...(board.entry.length > 0 ? [answeredAt, ...answerCells(board.entry, answers)] : []),
  ];
}

export async function* entryRows(database: Database, board: Board): Rows {
  yield [[...FACTS, 'game', 'variant', ...furtherColumns(board)]];
  for (const { id, game, variant } of await editionsOf(database, board.name)) {
    for await (const part of allEntries(database, board.name, id)) {
      const entries = await adminEntries(database, board.name, part);
      yield entries.map((one) => [
        ...factCells(one),
        game,
        variant,
        ...furtherCells(board, one, id),
      ]);
    }
  }
}

async function playedDays(database: Database, { name }: Board, period: Period): Promise<Day[]> {
  if (period === 'all') return [''];
  const days = await readActivity(database, name, ALL_DAYS);
  return [...new Set(days.map(({ day }) => firstDayOf(period, day)!))].reverse();
}

/** The top of the period that holds a day, or of every such period. */
export async function* winnerRows(
  database: Database,
  board: Board,
  { best, day, limit }: { best: Period; day?: Day | undefined; limit: number },
): Rows {
  yield [['period', 'rank', ...FACTS, ...furtherColumns(board)]];
  for (const one of day ? [day] : await playedDays(database, board, best)) {
    const ranking = { edition_id: board.editionId, span: spanOf(best, one) };
    for (let offset = 0; offset < limit; offset += ROWS_A_PART) {
      const page = { offset, limit: Math.min(ROWS_A_PART, limit - offset) };
      const part = await bestEntries(database, board.name, ranking, page);
      if (part.length === 0) break;
      yield (await adminEntries(database, board.name, part)).map((entry, index) => [
        ...[ranking.span, offset + index + 1, ...factCells(entry)],
        ...furtherCells(board, entry),
      ]);
    }
  }
}

export async function* entrantRows(database: Database, { name, entry }: Board): Rows {
  yield [['player', 'answered', ...answerColumns(entry)]];
  for await (const part of allAnswers(database, name))
    yield part.map(({ playerId, time, answers }) => [
      playerId,
      iso(time),
      ...answerCells(entry, answers),
    ]);
}
