import { randomUUID } from 'node:crypto';
import { deadlineOf, dealSeed, stateOf, type Board } from '../board.js';
import type { Database } from '../database/tables.js';
import { hash } from '../hash.js';
import { refuse } from '../refused.js';
import type { Services } from '../services.js';
import { countActivity } from '../store/activity.js';
import { enrolPlayer, lockPlayer } from '../store/players.js';
import { addRun, attemptsSpent, findRun, type Run } from '../store/runs.js';
import { iso } from '../time.js';
import { admitted, type Asker } from './asker.js';
import { termsOf, termsOn, type Terms } from './terms.js';

function checkOpen(board: Board, now: number): void {
  const state = stateOf(board, now);
  if (state === 'upcoming') throw refuse('closed', `This board opens at ${iso(board.opens!)}.`);
  if (state === 'closed') throw refuse('closed', `This board closed at ${iso(board.closes!)}.`);
}

export interface RunRequest {
  key: string | undefined;
  /** The version of the rules that the asker will play by. */
  rulesVersion: number | undefined;
}

function checkRules({ game, rulesVersion }: Board, theirs = rulesVersion): void {
  if (theirs !== rulesVersion)
    throw refuse(
      'other-rules',
      `The board plays ${game} by version ${rulesVersion} of its rules, and the page by version ${theirs}.`,
    );
}

/** Spends an attempt and deals a run. A request with a key that was used before gets that run again. */
export async function startRun(
  { database, secret, boards }: Services,
  board: Board,
  asker: Asker,
  { key, rulesVersion }: RunRequest,
): Promise<{ run: Run; terms: Terms; spent: number }> {
  checkRules(board, rulesVersion);
  if (board.readersOnly && asker.reader === null)
    throw refuse('readers-only', "This board is for the site's signed-in readers.");
  return database.transaction().execute(async (transaction: Database) => {
    const player = admitted(
      await (asker.reader === null
        ? lockPlayer(transaction, asker.player!.id)
        : enrolPlayer(transaction, asker.key, asker.reader)),
    );
    const request_key = key ? hash(key) : null;
    const earlier =
      request_key &&
      (await findRun(transaction, { player_id: player.id, 'runs.board': board.name, request_key }));
    const now = Date.now();
    const { today, nextDayAt } = board.calendar(now);
    const place = { player_id: player.id, board: board.name, day: today };
    const { spent, lastAttempt } = await attemptsSpent(transaction, place, now);
    if (earlier) return { run: earlier, terms: termsOf(earlier, boards), spent };

    checkOpen(board, now);
    if (spent >= board.attempts)
      throw refuse(
        'no-attempts',
        `No attempt is left today. The next day begins at ${iso(nextDayAt)}.`,
      );

    const terms = termsOn(board);
    const run = await addRun(transaction, {
      id: randomUUID(),
      edition_id: board.editionId,
      ...place,
      attempt: (lastAttempt ?? 0) + 1,
      seed: dealSeed(board, today, secret),
      request_key,
      started_at: now,
      expires_at: deadlineOf(board, now),
      day_ends_at: nextDayAt,
      terms: JSON.stringify(terms),
    });
    await countActivity(transaction, run, 'plays');
    return { run, terms, spent: spent + 1 };
  });
}
