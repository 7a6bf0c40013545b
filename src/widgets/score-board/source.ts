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

export interface ScoreSubmission {
  runId: string;
  name: string;
  replay: Replay;
}

/** A host's own store of scores. A later submission of the same run replaces the earlier one. */
export interface ScoreSource {
  /** The best entries, the best first. */
  list(query: ScoreQuery): Promise<ScoreEntry[]>;
  submit(submission: ScoreSubmission): Promise<unknown>;
}

/** A finished run, as this browser keeps it. */
export interface Result extends ScoreSubmission {
  score: number;
  time: number;
  assisted: boolean;
}
