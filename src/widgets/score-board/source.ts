import type { Replay } from '../../core/game.js';

/** Names one ranking. `seed` is `null` unless the host set one. */
export interface ScoreQuery {
  game: string;
  variant: string;
  seed: string | null;
  limit: number;
}

export interface ScoreEntry {
  name: string;
  score: number;
  /** Lets the board know the player's own entry. */
  runId?: string;
  /** Milliseconds since 1970, or an ISO date. */
  time?: number | string;
  assisted?: boolean;
  /** With one, the entry can be watched. */
  replay?: Replay;
}

export interface ScoreSubmission extends Omit<ScoreQuery, 'limit'> {
  runId: string;
  name: string;
  replay: Replay;
  assisted: boolean;
}

/** What `submit` may resolve to. `message` is shown to the player. */
export type ScoreAnswer =
  { rank: number; total: number } | { refused: 'name' | 'score'; message?: string };

/** An entry as the table shows it. */
export interface Row extends ScoreEntry {
  rank: number;
  isOwn?: boolean;
  /** Fetches its replay, if it can be watched. */
  load?: (() => Promise<Replay>) | undefined;
}

/** A host's own store of scores. A later submission of the same run replaces the earlier one. */
export interface ScoreSource {
  /** The best entries, the best first. */
  list(query: ScoreQuery): Promise<ScoreEntry[]>;
  /** It may resolve to a `ScoreAnswer`. Anything else means that the score was taken. */
  submit(submission: ScoreSubmission): Promise<unknown>;
}

/** A finished run, as this browser keeps it. */
export interface Result extends Pick<ScoreSubmission, 'runId' | 'name' | 'replay' | 'assisted'> {
  score: number;
  time: number;
}
