import type { Translate } from '../../../../shell/strings.js';
import { digitsOf } from '../../board.js';
import type { State2048 } from '../../rules.js';
import type { RaceKey } from './strings.js';

export function describeStanding(text: Translate<RaceKey>, rival: State2048): string {
  return text('standing', { value: digitsOf(Math.max(...rival.board.flat())) });
}
