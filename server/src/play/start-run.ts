import { randomUUID } from 'node:crypto';
import { deadlineOf, dealSeed, stateOf, type Board } from '../board.js';
import type { Database } from '../database/tables.js';
import { noteVisit } from '../desk/visits.js';
import { hash } from '../hash.js';
import { refuse } from '../http-refusal.js';
import type { Services } from '../services.js';
import { countActivity } from '../store/activity.js';
import { attemptsSpent, changeRun, findRun, putRun, type DealtRun } from '../store/runs.js';
import { iso } from '../time.js';
import type { Asker } from './asker.js';
import { enter, type FilledForm } from './entering.js';
import { lockNamed } from './naming.js';
import { termsOf, termsOn, type Terms } from './terms.js';

export function checkOpen(board: Board, now: number): void {
  const state = stateOf(board, now);
  if (state === 'upcoming') throw refuse('closed', `This board opens at ${iso(board.opens!)}.`);
  if (state === 'closed') throw refuse('closed', `This board closed at ${iso(board.closes!)}.`);
}

export interface RunRequest extends FilledForm {
  key: string | undefined;
  /** The asker will say when it has a timed run, by sending moves. */
  confirms?: boolean | undefined;
  /** The version of the rules that the asker will play by. */
  rulesVersion?: number | undefined;
}

export function checkRules({ game, rulesVersion }: Board, theirs = rulesVersion): void {
  if (theirs !== rulesVersion)
    throw refuse(
      'other-rules',
      `The board plays ${game} by version ${rulesVersion} of its rules, and the page by version ${theirs}.`,
    );
}

export function checkReader(board: Board, asker: Asker): void {
  if (board.readersOnly && asker.reader === null)
    throw refuse('readers-only', "This board is for the site's signed-in readers.");
}

/**
 * Spends an attempt and deals a run. A request with a key that was used before gets that run again.
 * A timed run that never reached its page is dealt afresh, in place of a new one.
 */
export async function startRun(
  services: Services,
  board: Board,
  asker: Asker,
  request: RunRequest,
): Promise<{ run: DealtRun; terms: Terms; spent: number }> {
  const { database, secret, boards } = services;
  checkRules(board, request.rulesVersion);
  checkReader(board, asker);
  return database.transaction().execute(async (transaction: Database) => {
    const player = await lockNamed(services, transaction, asker);
    const runWith = (id: string): Promise<DealtRun | undefined> =>
      findRun(transaction, { player_id: player.id, 'runs.id': id });
    const request_key = request.key ? hash(request.key) : null;
    const earlier = request_key
      ? await findRun(transaction, { player_id: player.id, 'runs.board': board.name, request_key })
      : undefined;
    const isRepeat = earlier && !earlier.is_unconfirmed;
    const now = Date.now();
    if (!isRepeat) checkOpen(board, now);
    const entrant = isRepeat
      ? earlier.entrant
      : await enter(services, transaction, board, player, request);
    const { today, nextDayAt } = board.calendar(now);
    const place = { player_id: player.id, board: board.name, day: today, entrant };
    const { spent, lastAttempt, unconfirmedId } = await attemptsSpent(transaction, place, now);
    if (isRepeat) return { run: earlier, terms: termsOf(earlier, boards), spent };
    if (spent >= board.attempts)
      throw refuse(
        'no-attempts',
        `No attempt is left. The next ${board.every} begins at ${iso(nextDayAt)}.`,
      );

    const lost = unconfirmedId ? await runWith(unconfirmedId) : undefined;
    if (earlier && earlier.id !== lost?.id)
      await changeRun(transaction, earlier.id, { request_key: null });
    const isSameGame = lost?.edition_id === board.editionId && lost.day === today;
    const terms = termsOn(board, today);
    const id = lost?.id ?? randomUUID();
    await putRun(transaction, {
      id,
      edition_id: board.editionId,
      ...place,
      attempt: lastAttempt + 1,
      seed: isSameGame ? lost.seed : dealSeed(board, today, secret),
      request_key,
      started_at: now,
      expires_at: deadlineOf(board, now),
      day_ends_at: nextDayAt,
      terms: JSON.stringify(terms),
      will_confirm: request.confirms && terms.options.timeLimit ? 1 : 0,
    });
    const run = (await runWith(id))!;
    const options = board.puzzles.has(today) ? JSON.stringify(terms.options) : null;
    if (!isSameGame) {
      await countActivity(transaction, run, 'plays', { edition_id: board.editionId, options });
      await noteVisit(transaction, run);
    }
    return { run, terms, spent: spent + 1 };
  });
}
