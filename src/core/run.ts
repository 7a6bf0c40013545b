import type { Controller, GameDefinition, Progress } from './controller.js';
import type { GameTypes, RankBy, Status } from './rules.js';
import { withFeatureData } from './older-facts.js';
import { uniqueId } from './seed.js';
import { isCount, isRecord } from './values.js';

/** A run that began at `beganAt` had gone on for `ms` when the device's clock said `at`. */
export interface TimeReading {
  beganAt: number;
  ms: number;
  at: number;
}

export function isTimeReading(value: unknown): value is TimeReading {
  return isRecord(value) && [value.beganAt, value.ms, value.at].every(isCount);
}

/** What is known of a run beside its moves. */
export interface RunFacts {
  runId: string;
  /** Undo, a hint or autoplay was used. */
  assisted: boolean;
  /** It may set a best score and enter a score board. */
  ranked: boolean;
  /** The win has been told, which happens once a run even if it is undone. */
  winTold: boolean;
  /** The best score that this run has to beat for a new record. */
  scoreToBeat: number;
  /** When it was started, or a person first moved in it. Absent in a save that does not say. */
  beganAt?: number | null;
  /** It has been started, and has yet to see its first move. */
  awaitsMove?: boolean;
  /** Under a time limit: the time used at its last save, which a clock that is set back cannot undo. */
  elapsed?: TimeReading;
  /** What a save's best is, where that is no score. */
  rankBy?: RankBy;
  /** The time that it has been in play, where its clock stops with a pause. */
  playedMs?: number;
  /** How long it took. Absent while it goes on. */
  durationMs?: number;
  hintsUsed?: number;
  /** Its time limit ended it. */
  timedOut?: boolean;
  /** The date that it counts for, where its element goes by days. */
  day?: string;
  /** What each feature keeps with the run, as plain JSON under its own name. It travels with an export. */
  features?: Readonly<Record<string, unknown>>;
}

export interface Run<T extends GameTypes> {
  readonly game: Controller<T>;
  readonly facts: RunFacts;
}

/** A run as plain JSON. Stored and exported saves both hold this. */
export interface SavedRun<T extends GameTypes = GameTypes> extends Progress<T> {
  rulesVersion: number;
  seed: string;
  status: Status;
  facts: RunFacts;
}

export function startRun<T extends GameTypes>(
  definition: GameDefinition<T>,
  options: T['options'],
  best: number,
): Run<T> {
  return {
    game: definition.create({ ...options, seed: options.seed || uniqueId() }),
    facts: {
      runId: uniqueId(),
      assisted: false,
      ranked: !definition.rules.isCustom?.(options),
      winTold: false,
      scoreToBeat: best,
      beganAt: null,
    },
  };
}

/** Whether anyone has played in a run, so that there is something to lose. */
export function isBegun(
  { played, origin }: Pick<Progress<GameTypes>, 'played' | 'origin'>,
  { beganAt, awaitsMove }: RunFacts,
): boolean {
  return origin !== undefined || !!awaitsMove || (played > 0 && beganAt !== null);
}

/** Shares the live list of moves, so that its cost does not grow with the run. */
export function saveRun<T extends GameTypes>({ game, facts }: Run<T>): SavedRun<T> {
  const { rules, options, status, progress } = game;
  return { rulesVersion: rules.rulesVersion, seed: options.seed, status, facts, ...progress };
}

export function resumeRun<T extends GameTypes>(
  definition: GameDefinition<T>,
  options: T['options'],
  { rulesVersion, seed, status: _status, facts, ...progress }: SavedRun<T>,
): Run<T> {
  facts = withFeatureData(facts);
  if (rulesVersion !== definition.rules.rulesVersion) {
    // Moves made under older rules would play differently now, so the record starts afresh.
    progress = { ...progress, origin: progress.state, moves: [], played: 0, earlier: [] };
    facts = { ...facts, ranked: false };
  }
  return { game: definition.create({ ...options, seed }, progress), facts };
}
