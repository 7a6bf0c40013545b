import { randomUUID } from 'node:crypto';
import { deadlineOf, dealSeed, stateOf, type Board } from '../board.js';
import type { Database } from '../database/tables.js';
import { hash } from '../hash.js';
import { refuse } from '../refused.js';
import type { Services } from '../services.js';
import { countActivity } from '../store/activity.js';
import { enrolPlayer, lockPlayer } from '../store/players.js';
import { addRun, findRun, lastRun, type DealtRun } from '../store/runs.js';
import { iso } from '../time.js';
import { admitted, type Asker } from './asker.js';

function checkOpen(board: Board, now: number): void {
  const state = stateOf(board, now);
  if (state === 'upcoming') throw refuse('closed', `This board opens at ${iso(board.opens!)}.`);
  if (state === 'closed') throw refuse('closed', `This board closed at ${iso(board.closes!)}.`);
}

/** Spends an attempt and deals a run. A request with a key that was used before gets that run again. */
export async function startRun(
  { database, secret }: Services,
  board: Board,
  asker: Asker,
  requestKey: string | undefined,
): Promise<DealtRun> {
  if (board.readersOnly && asker.reader === null)
    throw refuse('readers-only', "This board is for the site's signed-in readers.");
  return database.transaction().execute(async (transaction: Database) => {
    const player = admitted(
      await (asker.reader === null
        ? lockPlayer(transaction, asker.player!.id)
        : enrolPlayer(transaction, asker.key, asker.reader)),
    );
    const request_key = requestKey ? hash(requestKey) : null;
    const earlier =
      request_key &&
      (await findRun(transaction, { player_id: player.id, 'runs.board': board.name, request_key }));
    if (earlier) return earlier;

    const now = Date.now();
    checkOpen(board, now);
    const { today, nextDayAt } = board.calendar(now);
    const place = { player_id: player.id, board: board.name, day: today };
    const spent = (await lastRun(transaction, place))?.attempt ?? 0;
    if (spent >= board.attempts)
      throw refuse(
        'no-attempts',
        `No attempt is left today. The next day begins at ${iso(nextDayAt)}.`,
      );

    const run = await addRun(transaction, {
      id: randomUUID(),
      edition_id: board.editionId,
      ...place,
      attempt: spent + 1,
      seed: dealSeed(board, today, secret),
      request_key,
      started_at: now,
      expires_at: deadlineOf(board, now),
    });
    await countActivity(transaction, run, 'plays');
    return { ...run, game: board.game, options: JSON.stringify(board.options) };
  });
}
