import type { Generated } from 'kysely';
import type { Day } from '../../../src/core/days.js';

export interface DeskTables {
  /** The boards that the admin has made. `settings` is JSON as in the config, with no codes. */
  boards: { name: string; settings: string; revision: string };
  /** When a player came to a board, as far as the counts below need it. */
  visitors: {
    player_id: number;
    board: string;
    first_day: Day;
    last_day: Day;
  };
  /** Who played on a day, and how many of its new players came back. It names no player. */
  audiences: {
    board: string;
    day: Day;
    new_players: Generated<number>;
    returning_players: Generated<number>;
    back_after_day: Generated<number>;
    back_after_week: Generated<number>;
  };
}
