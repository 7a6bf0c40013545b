// Those who have filled in a board's entry form, as the admin sees them.
import { verbatim, type Cell } from '../csv.js';
import type { Question } from '../config/schema.js';
import type { Database, Engine } from '../database/tables.js';
import type { Answer, Answers } from '../store/answers.js';
import { foldedMatch } from '../store/folded-match.js';
import type { Page } from '../store/moderation.js';

/** The newest first. With `search`, only those whose form holds it. */
export async function newestEntrants(
  database: Database,
  engine: Engine,
  board: string,
  { limit, offset }: Page,
  search = '',
): Promise<Answers[]> {
  const rows = await database
    .selectFrom('answers')
    .select(['player_id', 'answered_at', 'body'])
    .where('board', '=', board)
    .$if(!!search, (query) => query.where(foldedMatch(engine, 'body', 'holds', search)))
    .orderBy('player_id', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
  return rows.map(({ player_id, answered_at, body }) => ({
    playerId: player_id,
    time: answered_at,
    answers: JSON.parse(body) as Answer[],
  }));
}

export function answerColumns(form: Question[]): string[] {
  return [
    ...form.flatMap(({ name }) => [`entry.${name}`, `entry.${name}.wording`]),
    'earlierAnswers',
  ];
}

/** Each answer with the wording that the player saw. Those to fields that have gone share the last cell. */
export function answerCells(form: Question[], answers: Answer[]): Cell[] {
  const current = form.flatMap(({ name }) => {
    const { value = null, label = null } = answers.find((answer) => answer.name === name) ?? {};
    return [typeof value === 'string' ? verbatim(value) : value, verbatim(label)];
  });
  const earlier = answers.filter((answer) => !form.some(({ name }) => name === answer.name));
  return [...current, earlier.map(({ label, value }) => `${label}: ${value}`).join('\n')];
}
