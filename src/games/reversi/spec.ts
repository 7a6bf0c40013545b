import { DIRECTIONS } from '../../core/direction.js';
import type { GameSpec } from '../../element/spec.js';
import { hints } from '../../features/hints/index.js';
import { opponent } from '../../features/opponent/index.js';
import { fromEngine } from '../../features/advice.js';
import { rules, type Types } from './rules.js';
import { boardStyles } from './view/board-view.js';
import { copyMoves } from './view/copy-moves.js';
import { reviews } from './view/reviews.js';
import { strings } from './view/strings.js';
import { view } from './view/view.js';

// The least time before a reply: for the discs to turn over, and for a pass to be read.
const REPLY_MS = 650;
const REPLY_AFTER_PASS_MS = 1400;

const loadAdviser = (): Promise<typeof import('./adviser.js')> => import('./adviser.js');

const features = [
  hints({ suggest: fromEngine<Types>(loadAdviser, () => ({ timeMs: 400 })) }),
  opponent<Types>({
    choose: fromEngine<Types>(loadAdviser, ({ level }) => ({ level })),
    paceMs: ({ state }) => (state.passed ? REPLY_AFTER_PASS_MS : REPLY_MS),
  }),
  reviews,
  copyMoves,
] as const;

/**
 * @needs [position],[moves],[server] - ./headless.js
 */
export const spec: GameSpec<Types, typeof features> = {
  rules,
  strings,
  controls: [...DIRECTIONS, 'confirm', 'special'],
  shape: 100 / 112,
  styles: boardStyles,
  view,
  features,
  guide: () => import('./view/guide.js'),
  loadWholeRules: async () => (await import('./headless.js')).definition.rules,
  loadSaveReader: () => import('./save-reader.js'),
};
