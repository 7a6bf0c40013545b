// Generated from the server's OpenAPI document by server/test/wire-types.test.js. Do not edit.
interface components {
  schemas: {
    Board: {
      /** @description Its name for people. */
      title?: string;
      game: string;
      /** @description A replay under any other is refused. */
      rulesVersion: number;
      /** @description Every rule option but the seed and a set position. */
      options: {
        [key: string]: unknown;
      };
      variant: string;
      /** @description Whether all players get one seed, which changes each day. */
      daily: boolean;
      /**
       * @description Every run has one fixed seed or position.
       * @enum {boolean}
       */
      sameForAll?: true;
      /**
       * @description Each run is a match of two people.
       * @enum {number}
       */
      seats?: 2;
      /** @description How long a move in a match may take. */
      moveSeconds?: number;
      /**
       * @description Under `time` and `moves` every `score` and `best` is milliseconds or moves: less is better, and 0 is none.
       * @enum {string}
       */
      rankBy: 'score' | 'time' | 'moves';
      /**
       * @description How long a daily, a puzzle and its attempts last. With `week`, each day in any answer is its week's Monday.
       * @enum {string}
       */
      every: 'day' | 'week';
      /** @description Runs a day. */
      attempts: number | 'unlimited';
      /** @enum {string} */
      state: 'upcoming' | 'open' | 'closed';
      /** Format: date-time */
      opens: string | null;
      /** Format: date-time */
      closes: string | null;
      timeZone: string;
      /**
       * Format: date
       * @description Today, in the board's time zone.
       */
      day: string;
      /**
       * Format: date-time
       * @description When the next day begins, with new attempts.
       */
      nextDayAt: string;
      /**
       * Format: date-time
       * @description The server's time, by which a page can correct its own clock.
       */
      now: string;
      /** @description How long after the end of a run its result may arrive. */
      graceSeconds: number;
      /** @description The lists on offer. A result's rank is that in the first. */
      periods: ('day' | 'week' | 'all')[];
      /** @description Whether entries can be watched at all. See `watchable` in a list. */
      replays: boolean;
      /**
       * @description Only a player with a JWT can start a run.
       * @enum {boolean}
       */
      readersOnly?: true;
      /** @description If the board gives codes: the score that earns each, the easiest first. */
      rewardTiers?: {
        score: number;
        label: string;
        /** @enum {boolean} */
        noneLeft?: true;
        /**
         * @description With a token: another player has had its code, with this player's email address.
         * @enum {boolean}
         */
        givenElsewhere?: true;
      }[];
      /** @description The easiest of those scores. */
      rewardScore?: number;
      /**
       * @description All the codes of every tier have been given.
       * @enum {boolean}
       */
      noRewardLeft?: true;
      /** @description The fields of the form that is asked before a player's first run. */
      entry?: {
        name: string;
        label: string;
        /** @enum {string} */
        type: 'text' | 'email' | 'checkbox';
        required: boolean;
      }[];
      /** @description Changes with those fields. */
      entryVersion?: string;
      /**
       * @description This player has yet to fill the form in.
       * @enum {boolean}
       */
      needsEntry?: true;
      /** @description With a token: the player's record. */
      player?: {
        name: string | null;
        /** @description Under the board's present rules. */
        best: number;
        /** @description The rank now, in the board's first period. */
        rank: number | null;
        /** @description The players in that ranking. */
        total: number;
        streak: number;
        longestStreak: number;
      };
      /** @description With a token: the runs left today. */
      attemptsLeft?: number | 'unlimited';
      /** @description With a token: the player's last run if it is still open, to go on with after a reload. */
      run?: components['schemas']['Run'] | null;
      /** @description With a token: the player's last ranked run, until a week after its deadline. */
      finishedRun?: {
        runId: string;
        /** Format: date */
        day: string;
        score: number;
        /** @enum {string} */
        outcome: 'won' | 'lost' | 'draw' | 'ended';
      } | null;
      /** @description With a token, on a board with two seats: the open matches, first those that wait for this player, and then up to five that ended in the last week. */
      matches?: components['schemas']['ListedMatch'][];
      /** @description With a token: the codes that this player has been given, the lowest tier first. */
      rewards?: {
        /** @description Empty if its tier has none. */
        label: string;
        code: string;
      }[];
      /** @description The code of the highest of those. */
      reward?: string;
      /**
       * Format: date-time
       * @description The player has earned a code, but this address has had its share for the day. From this time, or from another address, the board's route gives it while any is left.
       */
      rewardWaitsUntil?: string;
      /** @enum {boolean} */
      banned?: true;
    };
    Run: {
      /** @description Also the `id` of the run's entry. */
      runId: string;
      /** @description Every rule option, with the seed. */
      options: {
        [key: string]: unknown;
      };
      /**
       * Format: date
       * @description The day on which it began, which is the day that it counts for.
       */
      day: string;
      /** Format: date-time */
      startedAt: string;
      /**
       * Format: date-time
       * @description When its `timeLimit` runs out, if it has one.
       */
      endsAt: string | null;
      /**
       * Format: date-time
       * @description Its result must arrive by then. This includes the grace.
       */
      expiresAt: string;
      /** @description That of its log of moves, which begins at 0. */
      version: number;
    };
    Start: {
      /** @description Also the `id` of the run's entry. */
      runId: string;
      /** @description Every rule option, with the seed. */
      options: {
        [key: string]: unknown;
      };
      /**
       * Format: date
       * @description The day on which it began, which is the day that it counts for.
       */
      day: string;
      /** Format: date-time */
      startedAt: string;
      /**
       * Format: date-time
       * @description When its `timeLimit` runs out, if it has one.
       */
      endsAt: string | null;
      /**
       * Format: date-time
       * @description Its result must arrive by then. This includes the grace.
       */
      expiresAt: string;
      /** @description That of its log of moves, which begins at 0. */
      version: number;
      /** @description Of a match: what gives its second seat to whoever accepts it. */
      invite?: string;
      /** @description Of a match. */
      seat?: 0 | 1;
      /** @description The runs left today, after this one. */
      attemptsLeft: number | 'unlimited';
      /**
       * Format: date-time
       * @description The server's time, by which a page can correct its own clock.
       */
      now: string;
    };
    RunLog: {
      /** @description Also the `id` of the run's entry. */
      runId: string;
      /** @description Every rule option, with the seed. */
      options: {
        [key: string]: unknown;
      };
      /**
       * Format: date
       * @description The day on which it began, which is the day that it counts for.
       */
      day: string;
      /** Format: date-time */
      startedAt: string;
      /**
       * Format: date-time
       * @description When its `timeLimit` runs out, if it has one.
       */
      endsAt: string | null;
      /**
       * Format: date-time
       * @description Its result must arrive by then. This includes the grace.
       */
      expiresAt: string;
      /** @description That of its log of moves, which begins at 0. */
      version: number;
      /** @description As in a replay. Those of a finished run are its result's. */
      moves: unknown[];
      lastTick?: number;
      /**
       * @description The game was closed by `end()` or its time limit.
       * @enum {boolean}
       */
      ended?: true;
      undosUsed: number;
      hintsUsed: number;
      assisted: boolean;
      /**
       * @description `expired` is any run that is over and has no entry.
       * @enum {string}
       */
      state: 'open' | 'checking' | 'ranked' | 'expired';
      result?: components['schemas']['Result'];
      /** @description The code with which its last result was refused. */
      refusal?: string;
    };
    Moves: {
      /** @description The version that this builds on. */
      version: number;
      /** @description How many of the moves so far are kept. After an undo it is fewer than all. */
      from: number;
      /** @description The moves that follow them, as in a replay. */
      moves: unknown[];
      /** @description In a real-time game: how far its time has come. */
      lastTick?: number;
      undosUsed?: number;
      hintsUsed?: number;
      /** @description Like the two counts, it never goes back. */
      assisted?: boolean;
    };
    Result: {
      /** @description By the board's `rankBy`: the score, or the milliseconds or moves of a win, and 0 for none. */
      score: number;
      /** @enum {string} */
      outcome: 'won' | 'lost' | 'draw' | 'ended';
      /** @description The player's rank when the result came, in the board's first period. It is that of the player's best, which may be an earlier run. By time or moves, a run that was not won has none. */
      rank: number | null;
      /** @description The players in that ranking. */
      total: number;
      /**
       * @description No replay came in time, so this is the result of the moves that did.
       * @enum {boolean}
       */
      fromLog?: true;
      /** @description The player's code of each tier that this score reaches, the lowest first. */
      rewards?: {
        /** @description Empty if its tier has none. */
        label: string;
        code: string;
      }[];
      /** @description The code of the highest of those. */
      reward?: string;
      /**
       * @description This score reaches a tier whose codes have all been given.
       * @enum {boolean}
       */
      noRewardLeft?: true;
      /**
       * Format: date-time
       * @description The player has earned a code, but this address has had its share for the day. From this time, or from another address, the board's route gives it while any is left.
       */
      rewardWaitsUntil?: string;
    };
    Stats: {
      played: number;
      won: number;
      /** @description Under the board's present rules. The rest counts all rules. */
      best: number;
      /** @description Days in a row with a result, or weeks on a weekly board. */
      streak: number;
      longestStreak: number;
      /** @description Each day with a result, the earliest first. */
      days: {
        /** Format: date */
        day: string;
        played: number;
        won: number;
        best: number;
        ranked: boolean;
      }[];
      /** @description If asked for: the latest results that are still kept, the earliest first. */
      recent?: {
        runId: string;
        /** @description When the result came, in milliseconds since 1970. */
        time: number;
        /** Format: date */
        day: string;
        score: number;
        won: boolean;
        ranked: boolean;
      }[];
    };
    PastDay: {
      /** @description Every rule option, with the seed and any puzzle. */
      options: {
        [key: string]: unknown;
      };
    };
    Scores: {
      /** @enum {string} */
      period: 'day' | 'week' | 'all';
      /**
       * Format: date
       * @description The first day of the period.
       */
      from: string | null;
      /** @description The players in this ranking. */
      total: number;
      /** @description Each player's best. Among equals the earlier comes first. */
      entries: components['schemas']['Entry'][];
      /** @description With a token: the player's own entry, if there is one. */
      own?: components['schemas']['Entry'] | null;
      /** @description With a token: up to two entries on each side of `own`, in order and without it. */
      around?: components['schemas']['Entry'][];
    };
    Entry: {
      /** @description The `runId` of its run. */
      id: string;
      rank: number;
      /** @description Text, never markup. `null` if it has none, or the admin hid it. */
      name: string | null;
      score: number;
      /** @description In a league's week: the days that its score is the sum of. By time or moves, more days come first. */
      days?: number;
      /**
       * Format: date-time
       * @description When the result came.
       */
      time: string;
      assisted: boolean;
      /** @description Whether its replay may be fetched now. */
      watchable: boolean;
    };
    Match: {
      runId: string;
      /** @description Every rule option, with the seed. */
      options: {
        [key: string]: unknown;
      };
      /**
       * Format: date
       * @description The day on which it began, which is the day that it counts for.
       */
      day: string;
      /** Format: date-time */
      startedAt: string;
      /**
       * Format: date-time
       * @description When its `timeLimit` runs out, if it has one.
       */
      endsAt: string | null;
      /**
       * Format: date-time
       * @description When the invitation lapses or the mover loses. Once it is over, when it ended.
       */
      expiresAt: string;
      /** @description That of its log of moves, which begins at 0. */
      version: number;
      /** @description This player's. Seat 0 moves first. */
      seat: 0 | 1;
      /** @description The seat to move, or `null` once it is over. */
      turn: 0 | 1 | null;
      /** @description Whether the second seat has been taken. */
      isFull: boolean;
      /**
       * Format: date-time
       * @description When the mover loses on time. There is none until it is full.
       */
      deadline: string | null;
      /** @description Once it is over. `null` for a draw, or a match that never began. */
      winner?: 0 | 1 | null;
      /** @description As in a replay. */
      moves: unknown[];
      /** @description By seat. */
      names: (string | null)[];
      /** @description By seat: whether its player has a stream open. */
      present: boolean[];
      /** @description While the second seat can be taken. */
      invite?: string;
      /** @enum {string} */
      endedBy?: 'play' | 'resign' | 'time';
      /** @description The next match's `runId`, once either player has asked for it. */
      rematch?: string;
    };
    MatchEvent: {
      runId: string;
      /** @description Every rule option, with the seed. */
      options: {
        [key: string]: unknown;
      };
      /**
       * Format: date
       * @description The day on which it began, which is the day that it counts for.
       */
      day: string;
      /** Format: date-time */
      startedAt: string;
      /**
       * Format: date-time
       * @description When its `timeLimit` runs out, if it has one.
       */
      endsAt: string | null;
      /**
       * Format: date-time
       * @description When the invitation lapses or the mover loses. Once it is over, when it ended.
       */
      expiresAt: string;
      /** @description That of its log of moves, which begins at 0. */
      version: number;
      /** @description This player's. Seat 0 moves first. */
      seat: 0 | 1;
      /** @description The seat to move, or `null` once it is over. */
      turn: 0 | 1 | null;
      /** @description Whether the second seat has been taken. */
      isFull: boolean;
      /**
       * Format: date-time
       * @description When the mover loses on time. There is none until it is full.
       */
      deadline: string | null;
      /** @description Once it is over. `null` for a draw, or a match that never began. */
      winner?: 0 | 1 | null;
      /** @description As in a replay. */
      moves: unknown[];
      /** @description By seat. */
      names: (string | null)[];
      /** @description By seat: whether its player has a stream open. */
      present: boolean[];
      /** @description While the second seat can be taken. */
      invite?: string;
      /** @enum {string} */
      endedBy?: 'play' | 'resign' | 'time';
      /** @description The next match's `runId`, once either player has asked for it. */
      rematch?: string;
      /** @description How many moves come before these, and have been sent already. */
      from: number;
    };
    ListedMatch: {
      runId: string;
      /** @description This player's. Seat 0 moves first. */
      seat: 0 | 1;
      /** @description The seat to move, or `null` once it is over. */
      turn: 0 | 1 | null;
      /** @description Whether the second seat has been taken. */
      isFull: boolean;
      /**
       * Format: date-time
       * @description When the mover loses on time. There is none until it is full.
       */
      deadline: string | null;
      /** @description Once it is over. `null` for a draw, or a match that never began. */
      winner?: 0 | 1 | null;
      opponent: string | null;
    };
    Seated: {
      runId: string;
      seat: 0 | 1;
    };
    Invite:
      | {
          board: string;
          /** @description The name of the one who invites. */
          from: string | null;
          isFull: boolean;
          /** @description If the asker has a seat in this match. */
          runId?: string;
        }
      | {
          league: {
            name: string;
            size: number;
          };
          /** @description If the asker is a member. */
          id?: string;
        };
    Joined:
      | components['schemas']['Seated']
      | {
          /** @description Its `id`. */
          league: string;
        };
    Leagues: {
      /** @description The oldest first. */
      leagues: {
        id: string;
        name: string;
        size: number;
        isFounder: boolean;
        invite: string;
      }[];
    };
    Members: {
      /** @description In the order in which they joined. */
      members: {
        /** @description It holds only in this league. */
        id: string;
        name: string | null;
        isFounder: boolean;
        isOwn: boolean;
      }[];
    };
    Refusal: {
      /** @description For programs. Each answer lists its own. */
      code: string;
      /** @description The cause, in English. */
      message: string;
      /** @description With `bad-entry`: the `name` of the field at fault. */
      field?: string;
    };
  };
  responses: never;
  parameters: never;
  requestBodies: never;
  headers: never;
  pathItems: never;
}

export type BoardAnswer = components['schemas']['Board'];
export type RunAnswer = components['schemas']['Run'];
export type StartAnswer = components['schemas']['Start'];
export type RunLogAnswer = components['schemas']['RunLog'];
export type MovesRequest = components['schemas']['Moves'];
export type ResultAnswer = components['schemas']['Result'];
export type StatsAnswer = components['schemas']['Stats'];
export type PastDayAnswer = components['schemas']['PastDay'];
export type ScoresAnswer = components['schemas']['Scores'];
export type EntryAnswer = components['schemas']['Entry'];
export type MatchAnswer = components['schemas']['Match'];
export type MatchEvent = components['schemas']['MatchEvent'];
export type ListedMatch = components['schemas']['ListedMatch'];
export type SeatedAnswer = components['schemas']['Seated'];
export type InviteAnswer = components['schemas']['Invite'];
export type JoinedAnswer = components['schemas']['Joined'];
export type LeaguesAnswer = components['schemas']['Leagues'];
export type MembersAnswer = components['schemas']['Members'];
export type RefusalAnswer = components['schemas']['Refusal'];
