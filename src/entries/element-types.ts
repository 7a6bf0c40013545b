export type { DayStats, Stats } from '../core/stats.js';
export type { InputSource } from '../platform/input/source.js';
export type { GameErrorCode, GameEventMap } from '../runtime/events.js';
export type {
  ScoreAnswer,
  ScoreEntry,
  ScoreQuery,
  ScoreSource,
  ScoreSubmission,
} from '../widgets/score-board/source.js';
