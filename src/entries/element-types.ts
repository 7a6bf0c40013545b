export type { InputSource } from '../platform/input/source.js';
export type { GameErrorCode, GameEventMap } from '../shell/events.js';
export type {
  ScoreEntry,
  ScoreQuery,
  ScoreSource,
  ScoreSubmission,
} from '../widgets/score-board/source.js';
