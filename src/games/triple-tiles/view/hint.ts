import { giveHint } from '../../../shell/hints.js';
import { adviser } from '../adviser.js';
import type { TripleTiles } from '../element.js';
import type { Types } from '../rules.js';
import type { TripleTilesMove } from '../state.js';

export function hint(host: TripleTiles): Promise<TripleTilesMove | null> {
  return giveHint<Types>(host, {
    adviser,
    timeMs: 1500,
    show: (move) => host.mark(typeof move === 'object' ? (move?.pick ?? null) : null),
  });
}
