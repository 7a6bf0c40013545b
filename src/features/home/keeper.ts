import type { Day, Zone } from '../../core/days.js';
import type { GameTypes } from '../../core/rules.js';
import type { RunResult } from '../../core/stats.js';
import type { Feature, GameContext } from '../../element/context.js';
import type { Dialog } from '../../element/dialogs/dialog.js';
import type { PlayersRecord, Standing } from '../../runtime/home.js';
import type { Leaderboard } from '../../runtime/leaderboard.js';
import type { Plan } from '../../runtime/session.js';

export interface Calendar {
  zone: Zone;
  /** How far its clock is ahead of this device's. */
  skewMs: number;
  isWeekly: boolean;
}

/** What a keeper adds to a dialog: short facts in a row, and anything larger below them. */
export interface Additions {
  lines?: unknown[];
  body?: unknown;
}

/** Who keeps a home's attempts and record: this browser, or a server. The rest is the same for both. */
export interface Keeper<T extends GameTypes> {
  /** Absent until it is known. */
  readonly calendar: Calendar | undefined;
  readonly features: Feature<T>[];
  readonly leaderboard?: Leaderboard;
  standingOn(today: Day): Omit<Standing, 'today' | 'nextAt' | 'isWeekly' | 'daily'>;
  /** The latest day before today whose game has been begun, and can still be finished for a rank. */
  unfinishedBefore(today: Day): Day | undefined;
  /** Whether it has a game for each day. */
  isDaily(plan: Plan<T>): boolean;
  /** Completes a plan, whose `slot` is a daily's day. `undefined` while it waits for something. */
  complete(plan: Plan<T>): Plan<T> | undefined;
  /** The streak is as it stands on `day`. */
  recordOn(day: Day, stored: RunResult[], best: number): Promise<PlayersRecord>;
  dayTurned?(): void;
  /** Another home takes this one's place. */
  leave?(): void;
  /** Whether the run on the board has yet to get into the record. */
  isPending?(context: GameContext<T>): boolean;
  additionsTo?(dialog: Dialog, context: GameContext<T>): Additions;
  /** The steps that only a server needs. */
  retry?(): void;
  practise?(): void;
}
