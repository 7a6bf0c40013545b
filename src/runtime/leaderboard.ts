import type { Day } from '../core/days.js';
import type { Replay } from '../core/game.js';
import type { ScoresAnswer } from '../platform/server/generated-wire.js';

export type Period = ScoresAnswer['period'];

/** A server's lists, as a score board sees them. */
export interface Leaderboard {
  readonly periods: readonly Period[];
  /** Of today, or of the period that holds `day`. */
  scores(limit: number, period?: Period, day?: Day): Promise<ScoresAnswer>;
  replay(id: string): Promise<Replay>;
}
