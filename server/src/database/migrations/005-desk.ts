// Released migrations never change. The meaning of each table is in ../desk-tables.ts.
import { sql, type Kysely } from 'kysely';
import type { Engine } from '../tables.js';

export async function up(database: Kysely<unknown>, engine: Engine): Promise<void> {
  const compact = engine === 'sqlite' ? 'without rowid' : '';
  const statements = `
    create table boards (name text primary key, revision text not null, settings text not null);

    create table visitors (
      player_id bigint not null references players on delete cascade,
      board text not null,
      first_day text not null,
      last_day text not null,
      primary key (player_id, board)
    ) ${compact};

    create table audiences (
      board text not null,
      day text not null,
      new_players bigint not null default 0,
      returning_players bigint not null default 0,
      back_after_day bigint not null default 0,
      back_after_week bigint not null default 0,
      primary key (board, day)
    ) ${compact}`;
  for (const statement of statements.split(';')) await sql.raw(statement).execute(database);
}
