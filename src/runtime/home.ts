// A run has one home: this browser, or a leaderboard on a server. Every screen reads its standing.
import type { Day } from '../core/days.js';
import type { RunResult, Stats } from '../core/stats.js';
import type { Leaderboard } from './leaderboard.js';

/** Why no run that counts can be begun now. */
export type Obstacle =
  'no-attempts' | 'not-open' | 'closed' | 'sign-in' | 'banned' | 'away' | 'no-leaderboard';

/** Where the player stands. It is plain JSON, and times are by this device's clock. */
export interface Standing {
  /** Differs for each player on each leaderboard, and is `''` in this browser. */
  player: string;
  /** Where a game lasts a week, its Monday. */
  today: Day;
  /** When the next game begins. */
  nextAt: number;
  isWeekly: boolean;
  /** `Infinity` if unlimited. */
  attemptsLeft: number;
  barred?: Obstacle | undefined;
  /** Also where another obstacle comes first. */
  needsSignIn?: boolean | undefined;
  /** No game begins at `nextAt`, as the board is not open or will have closed. */
  isLastGame?: boolean | undefined;
  /** With `not-open`. */
  opensAt?: number | undefined;
  /** The player's best score, where a server keeps it. */
  best?: number | undefined;
  /** Rises whenever a server's statistics or lists may have changed. */
  revision: number;
  daily?: DailyStanding | undefined;
  match?: MatchStanding | undefined;
  /** The page's address holds an invitation to this board, which it has something to say of. */
  isInvited?: boolean | undefined;
}

/** The match on the board. */
export interface MatchStanding {
  /** The player's: 0, which moves first, or 1. */
  seat: number;
  /** The other player's name, or a word for one who has none. */
  opponent: string;
}

export interface DailyStanding {
  /** The day whose game is on the board. */
  day: Day;
  /**
   * Why it is that day: it is `today`, or `held` for a game that outlasted it, or picked from the
   * `archive`, or `fixed` by a host that has no game of today.
   */
  reason: 'today' | 'held' | 'archive' | 'fixed';
  /** That game was begun after its day, or can only be, so that it is unranked. */
  isLate: boolean;
  /** An earlier day whose game can still be finished, and would count. It may be `day`. */
  unfinished?: Day | undefined;
}

export interface PlayersRecord {
  stats: Stats;
  /** The latest results at least, the earliest first. */
  results: RunResult[];
}

export interface Home {
  readonly standing: Standing;
  /** Absent in this browser. */
  readonly leaderboard?: Leaderboard | undefined;
  /** The player's record, given what this browser has stored. Rejects if it cannot be had. Its figures are merits, of which more is better. */
  recordWith(stored: RunResult[], best: number): Promise<PlayersRecord>;
  /** Puts today's game on the board, in place of a past day's. An unfinished one stays within reach. */
  goToToday(): void;
  /** Puts the game of `daily.unfinished` on the board. */
  goToUnfinished(): void;
}
