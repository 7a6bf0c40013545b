import type { Direction } from '../../../../core/direction.js';
import { giveHint } from '../../../../shell/hints.js';
import { showArrow } from '../../view/hint-arrow.js';
import { adviser } from '../adviser.js';
import type { Race2048 } from '../element.js';
import type { RaceMove, Types } from '../rules.js';

export function hint(host: Race2048): Promise<RaceMove | null> {
  return giveHint<Types>(host, {
    adviser,
    timeMs: 40,
    subjectOf: ({ player }) => player,
    show: (move) => showArrow(host, move as Direction | null),
  });
}
