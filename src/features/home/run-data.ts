import type { GameTypes } from '../../core/rules.js';
import type { RunFacts } from '../../core/run.js';
import { isRecord } from '../../core/values.js';
import type { GameContext } from '../../element/context.js';
import type { Stage } from '../../runtime/offer.js';

/** What a home keeps with each run. */
export interface RunData {
  /** It is a daily that was begun after its day. */
  isLate?: boolean;
  /** A server dealt it, and its `runId` is the server's. */
  isDealt?: boolean;
  /** When that was, by the server's clock. */
  dealtAt?: string;
  /** The version of the server's log that it continues. */
  version?: number;
  /** How many of its moves that log has. */
  logged?: number;
  /** How it stood when it was last logged whole. */
  loggedAs?: string;
}

export const dataOf = ({ features }: Readonly<RunFacts>): RunData =>
  isRecord(features?.home) ? features.home : {};

export function keepData<T extends GameTypes>(context: GameContext<T>, news: RunData): void {
  context.save({ features: { home: { ...dataOf(context.facts), ...news } } });
}

/** A run that has been undone to its start is still under way. */
export function stageOf<T extends GameTypes>(context: GameContext<T>): Stage {
  if (context.ownGame.outcome) return 'over';
  return context.facts.beganAt || context.isUnderWay ? 'under-way' : 'untouched';
}
