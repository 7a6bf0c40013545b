// Released migrations never change. The meaning of each table is in ../tables.ts.
import { sql, type Kysely } from 'kysely';
import type { Engine } from '../tables.js';

const COMPACT = { sqlite: 'without rowid', postgres: '' };

export async function up(database: Kysely<unknown>, engine: Engine): Promise<void> {
  const statements = `
    alter table players add column name text;
    alter table players add column has_chosen_name smallint not null default 0;
    update players set name = entries.name, has_chosen_name = 1
      from entries
      where entries.player_id = players.id
        and entries.id in (select max(id) from entries where name is not null group by player_id);
    alter table entries drop column name;
    alter table arrivals drop column name;

    alter table editions add column rank_by text not null default 'score';

    create table records (
      player_id bigint not null references players on delete cascade,
      board text not null,
      day text not null,
      edition_id bigint not null,
      played integer not null,
      won integer not null,
      best bigint not null,
      primary key (player_id, board, day, edition_id)
    ) ${COMPACT[engine]};
    insert into records
      select player_id, board, day, edition_id,
        count(*), sum(case when outcome = 'won' then 1 else 0 end), max(score)
      from entries join editions on editions.id = edition_id
      group by player_id, board, day, edition_id;

    alter table activity add column edition_id bigint;
    alter table activity add column options text;
    update activity set edition_id = dealt.edition_id
      from (select board, day, max(edition_id) as edition_id from records group by board, day) as dealt
      where dealt.board = activity.board and dealt.day = activity.day;

    alter table runs add column will_confirm smallint not null default 0;
    alter table runs add column is_from_log smallint not null default 0;

    create table logs (
      run_id text primary key references runs on delete cascade,
      version integer not null,
      move_count integer not null,
      size integer not null,
      last_tick integer,
      undos_used integer not null,
      hints_used integer not null,
      is_assisted smallint not null,
      address text,
      due_at bigint
    ) ${COMPACT[engine]};
    create index logs_due on logs (due_at) where due_at is not null;

    create table move_batches (
      run_id text not null references logs on delete cascade,
      version integer not null,
      request_hash text not null,
      kept integer not null,
      moves text not null,
      primary key (run_id, version)
    )`;
  for (const statement of statements.split(';')) await sql.raw(statement).execute(database);
}
