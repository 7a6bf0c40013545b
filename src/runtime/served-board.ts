import type { Replay } from '../core/game.js';

export type Period = 'day' | 'week' | 'all';

export interface ServedEntry {
  /** The id of its run. */
  id: string;
  rank: number;
  name: string | null;
  score: number;
  time: string;
  assisted: boolean;
  watchable: boolean;
}

export interface ServedScores {
  period: Period;
  entries: ServedEntry[];
  own?: ServedEntry | null;
  around?: ServedEntry[];
}

/** A game's board on a server, as a score board sees it. */
export interface ServedBoard {
  /** Names the board and the player on it, and takes the seed's place in the save's address. */
  readonly slot: string;
  readonly periods: readonly Period[];
  /** Each is called when the lists may have changed. */
  readonly listeners: Set<() => void>;
  scores(limit: number, period: Period | undefined): Promise<ServedScores>;
  replay(id: string): Promise<Replay>;
}
