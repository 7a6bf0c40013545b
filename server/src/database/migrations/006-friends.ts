// Released migrations never change. The meaning of each table is in ../friend-tables.ts.
import { sql, type Kysely } from 'kysely';

export async function up(database: Kysely<unknown>): Promise<void> {
  const statements = `
    create table matches (
      id text primary key,
      board text not null,
      day text not null,
      terms text not null,
      invite text unique,
      request_key text,
      started_at bigint not null,
      player_0 bigint references players,
      player_1 bigint references players,
      is_full smallint not null,
      log text not null,
      state text not null,
      turn smallint,
      due_at bigint not null,
      ended_by text,
      winner smallint,
      rematch text,
      watcher_0 text,
      watcher_1 text,
      revision integer not null,
      changed_at bigint not null
    );
    create index matches_by_player_0 on matches (player_0);
    create index matches_by_player_1 on matches (player_1);
    create index matches_by_change on matches (changed_at);

    create table leagues (
      id text primary key,
      name text not null,
      invite text not null unique,
      created_at bigint not null
    );
    create index leagues_by_age on leagues (created_at);

    create table members (
      league_id text not null references leagues on delete cascade,
      player_id bigint not null references players,
      id text not null,
      seniority integer not null,
      primary key (league_id, player_id)
    );
    create index members_by_player on members (player_id);

    create table removed_members (
      league_id text not null references leagues on delete cascade,
      player_id bigint not null references players on delete cascade,
      primary key (league_id, player_id)
    );
    create index removed_members_by_player on removed_members (player_id)`;
  for (const statement of statements.split(';')) await sql.raw(statement).execute(database);
}
