// What players wrote in entry forms.
import type { Question } from '../config/schema.js';
import type { Database } from '../database/tables.js';
import { batches, ROWS_A_STATEMENT } from './batches.js';
import { lockPlayer } from './players.js';

/** With the wording that the player saw. */
export type Answer = Pick<Question, 'name' | 'label' | 'type'> & { value: string | boolean };

export interface Answers {
  playerId: number;
  time: number;
  answers: Answer[];
}

interface Entered {
  entrant: string | null;
}

export async function addAnswers(
  transaction: Database,
  board: string,
  { playerId, time, answers, entrant }: Answers & Entered,
): Promise<void> {
  const body = JSON.stringify(answers);
  await transaction
    .insertInto('answers')
    .values({ player_id: playerId, board, entrant, body, answered_at: time, played_at: time })
    .execute();
}

/** `undefined` if the player has not answered. */
export function findEntrant(
  database: Database,
  board: string,
  playerId: number,
): Promise<Entered | undefined> {
  return database
    .selectFrom('answers')
    .select('entrant')
    .where(({ and }) => and({ player_id: playerId, board }))
    .executeTakeFirst();
}

/** As `findEntrant`, at a Start. The answers are then kept for as long as this run's result. */
export function renewAnswers(
  transaction: Database,
  board: string,
  playerId: number,
): Promise<Entered | undefined> {
  return transaction
    .updateTable('answers')
    .set({ played_at: Date.now() })
    .where(({ and }) => and({ player_id: playerId, board }))
    .returning('entrant')
    .executeTakeFirst();
}

async function readAnswers(
  database: Database,
  board: string,
  which: { among: number[] } | { after: number },
): Promise<Answers[]> {
  const rows = await database
    .selectFrom('answers')
    .select(['player_id', 'answered_at', 'body'])
    .where('board', '=', board)
    .where((row) =>
      'among' in which ? row('player_id', 'in', which.among) : row('player_id', '>', which.after),
    )
    .orderBy('player_id')
    .limit(ROWS_A_STATEMENT)
    .execute();
  return rows.map(({ player_id, answered_at, body }) => {
    return { playerId: player_id, time: answered_at, answers: JSON.parse(body) as Answer[] };
  });
}

/** By player. */
export async function answersOf(
  database: Database,
  board: string,
  playerIds: number[],
): Promise<Map<number, Answers>> {
  const found = new Map<number, Answers>();
  for (const among of batches(playerIds))
    for (const one of await readAnswers(database, board, { among })) found.set(one.playerId, one);
  return found;
}

/** All of a board's, in parts that keep no other request waiting long. */
export async function* allAnswers(database: Database, board: string): AsyncGenerator<Answers[]> {
  for (let after = 0; ;) {
    const part = await readAnswers(database, board, { after });
    if (part.length === 0) return;
    yield part;
    after = part.at(-1)!.playerId;
  }
}

/** Deletes one player's answers to the boards last played before a time, and gives whether there were any. */
export async function dropOldAnswers(database: Database, before: number): Promise<boolean> {
  const old = database.selectFrom('answers').select('player_id').where('played_at', '<', before);
  const found = await old.limit(1).executeTakeFirst();
  if (!found) return false;
  await database.transaction().execute(async (transaction) => {
    await lockPlayer(transaction, found.player_id);
    await transaction
      .deleteFrom('answers')
      .where('player_id', '=', found.player_id)
      // With `+ 0` the database cannot choose the index by age, which has every player's.
      .where((row) => row(row('played_at', '+', 0), '<', before))
      .execute();
  });
  return true;
}
