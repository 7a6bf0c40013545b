// Released migrations never change. The meaning of each table is in ../tables.ts.
import { sql, type Kysely } from 'kysely';

export async function up(database: Kysely<unknown>): Promise<void> {
  // SQLite cannot change a table's keys, so two tables are made anew.
  const statements = `
    create table tier_codes (
      code text primary key,
      board text not null,
      tier integer not null default 0,
      position integer not null,
      player_id bigint references players,
      entrant text,
      given_at bigint,
      merit bigint,
      label text,
      unique (player_id, board, tier)
    );
    insert into tier_codes (code, board, position, player_id, given_at)
      select code, board, position, player_id, given_at from codes;
    drop table codes;
    alter table tier_codes rename to codes;
    create index codes_left on codes (board, tier, position) where given_at is null;
    create index codes_by_entrant on codes (entrant) where entrant is not null;

    create table owed_tiers (
      player_id bigint not null references players on delete cascade,
      board text not null,
      tier integer not null,
      merit bigint not null,
      label text not null,
      entrant text,
      primary key (player_id, board, tier)
    );
    insert into owed_tiers select player_id, board, 0, 0, '', null from owed_codes;
    drop table owed_codes;
    alter table owed_tiers rename to owed_codes;

    create table answers (
      player_id bigint not null references players,
      board text not null,
      entrant text,
      body text not null,
      answered_at bigint not null,
      played_at bigint not null,
      primary key (player_id, board)
    );
    create index answers_by_board on answers (board, player_id);
    create index answers_by_age on answers (played_at);

    alter table runs add column entrant text;
    create index runs_by_entrant on runs (entrant) where entrant is not null;

    create table deliveries (
      id text primary key,
      type text not null,
      player_id bigint,
      body text not null,
      created_at bigint not null,
      due_at bigint,
      tries integer not null default 0,
      tried_at bigint,
      outcome text,
      is_delivered smallint not null default 0
    );
    create index deliveries_due on deliveries (due_at) where due_at is not null;
    create index deliveries_by_age on deliveries (created_at);
    create index deliveries_by_player on deliveries (player_id)`;
  for (const statement of statements.split(';')) await sql.raw(statement).execute(database);
}
