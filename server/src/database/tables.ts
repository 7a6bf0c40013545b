// The tables as the newest migration leaves them. Times are milliseconds since 1970.
import type { Generated, Kysely } from 'kysely';
import type { Day } from '../../../src/core/days.js';
import type { Outcome, RankBy } from '../../../src/core/rules.js';
import type { DeskTables } from './desk-tables.js';
import type { FriendTables } from './friend-tables.js';

/** SQLite has no booleans. */
export type Flag = 0 | 1;

export interface Tables extends DeskTables, FriendTables {
  kysely_migration: { name: string; timestamp: string };
  settings: { name: string; value: string };
  /** A board under one set of rules. Scores under other rules are not ranked with these. */
  editions: {
    id: Generated<number>;
    board: string;
    rules_hash: string;
    game: string;
    variant: string;
    options: string;
    /** `null` until a release that knows of it has served the edition. */
    rules_version: number | null;
    rank_by: RankBy;
  };
  players: {
    id: Generated<number>;
    /** The hash of a token, or of a reader's id. */
    key: string;
    /** The `sub` of a host's own reader. */
    reader: string | null;
    name: string | null;
    /** The player has given a name or removed it, so that of a JWT no longer counts. */
    has_chosen_name: Generated<Flag>;
    is_banned: Generated<Flag>;
    is_name_hidden: Generated<Flag>;
    /** When to look whether anything still needs this row. */
    review_at: number | null;
    /** The entries up to this id are erased, or about to be. */
    erased_to: number | null;
    /** While a ban or an erasure is under way: the last entry that it has reached. */
    swept_to: number | null;
  };
  /** Kept only while they count attempts and answer a result that is sent again. */
  runs: {
    id: string;
    edition_id: number;
    player_id: number;
    board: string;
    day: Day;
    attempt: number;
    seed: string;
    request_key: string | null;
    started_at: number;
    expires_at: number;
    /** Until then it counts as an attempt, even if the board's time zone changes. */
    day_ends_at: number | null;
    /** The JSON of play/terms.ts. A run of 0.2.0 has none. */
    terms: string | null;
    /** It takes no other result. With a `replay_hash` and no `total`, its own is in `arrivals`. */
    is_finished: Generated<Flag>;
    /** Of the replay that finished it, or before that of the last one that came in time. */
    replay_hash: string | null;
    /** Why that replay does not count, as JSON. */
    refusal: string | null;
    /** A result that is in no list has a `total` and no `rank`. */
    rank: number | null;
    total: number | null;
    /** It is dealt again, and spends no attempt, until its page shows a sign of having it. */
    will_confirm: Generated<Flag>;
    /** Its result never came, so the server made one of its log. */
    is_from_log: Generated<Flag>;
    /** The keyed hash of the email address that it was played under. */
    entrant: string | null;
  };
  /** How far a run's moves have come. A run with no row is at version 0. */
  logs: {
    run_id: string;
    version: number;
    move_count: number;
    /** The room that all its batches take, in characters. */
    size: number;
    last_tick: number | null;
    undos_used: number;
    hints_used: number;
    is_assisted: Flag;
    /** With `due_at`: the keyed hash of an anonymous player's address. */
    address: string | null;
    /** Of a timed run with moves: when to rank it on them, if it is still open. */
    due_at: number | null;
  };
  /** Each leads to its version: it keeps the first `kept` moves, and adds the JSON list `moves`. */
  move_batches: {
    run_id: string;
    version: number;
    request_hash: string;
    kept: number;
    moves: string;
  };
  /** The queue of results. They leave it in the order of their ids, within each edition. */
  arrivals: {
    id: Generated<number>;
    run_id: string;
    edition_id: number;
    player_id: number;
    /** The game and its `rulesVersion`, which not every process need have. */
    rules: string;
    is_slow: Flag;
    arrived_at: number;
    /** The keyed hash of an anonymous player's address. */
    address: string | null;
    is_assisted: Flag;
    /** The process that checks it. Once that has gone, any other may. */
    checker: string | null;
    /** What the check found, as JSON. */
    finding: string | null;
    replay: string;
  };
  /** Every result. Ids rise with arrival, so the lower one comes first among equal scores. */
  entries: {
    id: Generated<number>;
    run_id: string;
    edition_id: number;
    player_id: number;
    day: Day;
    /** The figure by its edition's `rank_by`, as in core/ranking.ts. */
    score: number;
    outcome: Outcome;
    is_assisted: Flag;
    finished_at: number;
  };
  replays: { entry_id: number; body: string };
  /** A player's results of one day, summed up. They stay when old entries go. */
  records: {
    player_id: number;
    board: string;
    day: Day;
    edition_id: number;
    played: number;
    won: number;
    /** As a merit. */
    best: number;
  };
  /** Each player's best entry in a span. With its merit negated, rank order is one ascending index. */
  standings: {
    edition_id: number;
    span: string;
    player_id: number;
    minus_score: number;
    entry_id: number;
  };
  /** Counts of standings, from which store/tallies.ts adds up a rank. */
  tallies: {
    edition_id: number;
    span: string;
    level: number;
    bucket: number;
    block: number;
    count: number;
  };
  /** A code that has been given stays here for good, so that it cannot be given again. */
  codes: {
    code: string;
    board: string;
    tier: number;
    position: number;
    player_id: number | null;
    entrant: string | null;
    given_at: number | null;
    /** The tier's merit and label under which it was earned. A code that 0.2.0 gave has none. */
    merit: number | null;
    label: string | null;
  };
  /** Which list of the config a board's codes were last taken from. */
  stocks: { board: string; list_hash: string; is_for_readers: Flag };
  /** Who has earned a code, and has yet to collect it because of `codesPerAddress`. */
  owed_codes: {
    player_id: number;
    board: string;
    tier: number;
    merit: number;
    label: string;
    entrant: string | null;
  };
  /** What a player wrote in a board's entry form. */
  answers: {
    player_id: number;
    board: string;
    /** The keyed hash of the board and the email address, if one was given. */
    entrant: string | null;
    /** The JSON of the `Answer`s. */
    body: string;
    answered_at: number;
    /** The player's last Start on the board, from which `keepDays` counts. */
    played_at: number;
  };
  /** The webhook's outbox. */
  deliveries: {
    id: string;
    type: string;
    /** Whose erasure takes it along. */
    player_id: number | null;
    body: string;
    created_at: number;
    /** When to try it next, unless it has been delivered or given up. */
    due_at: number | null;
    tries: Generated<number>;
    tried_at: number | null;
    outcome: string | null;
    is_delivered: Generated<Flag>;
  };
  /** The configs that have been served, as far as their codes differ. */
  configs: { id: Generated<number>; hash: string };
  processes: { id: string; config_id: number; seen_at: number };
  activity: {
    board: string;
    day: Day;
    plays: number;
    finishes: number;
    /** What the day's last run was dealt under, for the archive. `options` is a puzzle's, as JSON. */
    edition_id: number | null;
    options: string | null;
  };
  rate_counters: { key: string; count: number; resets_at: number };
}

/** The database, or a transaction in it. */
export type Database = Kysely<Tables>;

export type Engine = 'sqlite' | 'postgres';
