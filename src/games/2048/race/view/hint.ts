import type { HintSpec } from '../../../../features/hints/hint-giver.js';
import { fromEngine } from '../../../../features/advice.js';
import { showArrow } from '../../view/hint-arrow.js';
import { adviser } from '../adviser.js';
import type { Types } from '../rules.js';

export const hinting: HintSpec<Types> = {
  suggest: fromEngine<Types>(
    async () => ({ adviser }),
    () => ({ timeMs: 40 }),
  ),
  subjectOf: ({ player }) => player,
  show: showArrow,
};
