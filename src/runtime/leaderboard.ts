import type { Day } from '../core/days.js';
import type { Replay } from '../core/game.js';
import type { ScoresAnswer } from '../platform/server/generated-wire.js';

export type Period = ScoresAnswer['period'];

/** A server's lists, as a score board sees them. */
export interface Leaderboard {
  /** Every player gets one and the same deal, so that it must not get out. */
  readonly isSameForAll: boolean;
  readonly periods: readonly Period[];
  /** Of today, or of the period that holds `day`. */
  scores(limit: number, period?: Period, day?: Day, league?: string): Promise<ScoresAnswer>;
  /** Any other route, as this player, by its path after `/v1/`. */
  call<Answer>(path: string, method?: string, body?: object): Promise<Answer>;
  replay(id: string): Promise<Replay>;
}
