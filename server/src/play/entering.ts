// A board's entry form is asked once, and one email address is one entrant.
import type { Board } from '../board.js';
import type { Database } from '../database/tables.js';
import { secretHash } from '../hash.js';
import { refuse } from '../http-refusal.js';
import type { Services } from '../services.js';
import { addAnswers, renewAnswers } from '../store/answers.js';
import type { Player } from '../store/players.js';
import { countUse } from '../store/rate-counters.js';
import { tell } from '../webhooks/events.js';
import { emailOf, formVersion, readAnswers } from './entry-form.js';

export interface FilledForm {
  entry?: Record<string, unknown> | null | undefined;
  entryVersion?: string | undefined;
}

/** Makes the players who share an email address take turns. They share no row, so a counter serves. */
export async function lockEntrant(transaction: Database, entrant: string): Promise<void> {
  await countUse(transaction, [entrant], 0);
}

async function takeForm(
  services: Services,
  transaction: Database,
  board: Board,
  player: Player,
  { entry, entryVersion }: FilledForm,
): Promise<{ entrant: string | null }> {
  if (!entry)
    throw refuse('entry-needed', 'This board has an entry form to fill in before the first run.');
  if (entryVersion !== undefined && entryVersion !== formVersion(board.entry))
    throw refuse('entry-needed', 'The entry form has changed since it was shown.');
  const answers = readAnswers(board.entry, entry);
  const email = emailOf(answers);
  const entrant = email ? secretHash(services.secret, 'entrant', board.name, email) : null;
  await addAnswers(transaction, board.name, {
    playerId: player.id,
    time: Date.now(),
    answers,
    entrant,
  });
  const who = { player: player.id, reader: player.reader };
  await tell(services, transaction, 'entry.created', { board: board.name, ...who, answers });
  return { entrant };
}

/** At a locked player's Start: takes the form if it is still owed, and locks and gives the entrant. */
export async function enter(
  services: Services,
  transaction: Database,
  board: Board,
  player: Player,
  form: FilledForm,
): Promise<string | null> {
  if (board.entry.length === 0) return null;
  const { entrant } =
    (await renewAnswers(transaction, board.name, player.id)) ??
    (await takeForm(services, transaction, board, player, form));
  if (entrant) await lockEntrant(transaction, entrant);
  return entrant;
}
