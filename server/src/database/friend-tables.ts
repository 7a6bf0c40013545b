import type { Day } from '../../../src/core/days.js';
import type { Seat } from '../../../src/core/rules.js';
import type { Flag } from './tables.js';

export interface FriendTables {
  /** A whole match is one row, so that a move is one write and no reader sees half of it. */
  matches: {
    id: string;
    board: string;
    day: Day;
    /** The JSON of its `MatchTerms`. */
    terms: string;
    /** A rematch has none. */
    invite: string | null;
    request_key: string | null;
    started_at: number;
    /** By seat. A seat is empty until it is taken, and after its player's erasure. */
    player_0: number | null;
    player_1: number | null;
    is_full: Flag;
    /** The JSON of its `Turn`s, one for each version. */
    log: string;
    /** The JSON of the game's state after those. */
    state: string;
    turn: Seat | null;
    /** When the invitation lapses or the mover's time is up. Once it is over, when it ended. */
    due_at: number;
    ended_by: 'play' | 'resign' | 'time' | null;
    winner: Seat | null;
    rematch: string | null;
    /** By seat, a process that has a stream open to it. */
    watcher_0: string | null;
    watcher_1: string | null;
    /** It rises with every change. */
    revision: number;
    changed_at: number;
  };
  leagues: { id: string; name: string; invite: string; created_at: number };
  /** The founder is the member with the lowest `seniority`. `id` is all that the others see. */
  members: { league_id: string; player_id: number; id: string; seniority: number };
  /** Whom a league's present link does not let in. */
  removed_members: { league_id: string; player_id: number };
}
