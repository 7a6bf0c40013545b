import type { Direction } from '../../../core/direction.js';
import { giveHint } from '../../../shell/hints.js';
import { adviser } from '../adviser.js';
import type { Game2048 } from '../element.js';
import type { Types } from '../rules.js';
import { showArrow } from './hint-arrow.js';

export function hint(host: Game2048): Promise<Direction | null> {
  return giveHint<Types>(host, { adviser, timeMs: 40, show: (move) => showArrow(host, move) });
}
