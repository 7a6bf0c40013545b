import { OptionError } from '../../core/option.js';
import { hashText, Random } from '../../core/random.js';
import { allowsVaried } from './opening-options.js';
import { OPENINGS } from './opening-table.js';
import type { ReversiOptions } from './options.js';

/**
 * The transcript of the opening that the seed draws, if it is to be varied. Replays depend on the
 * exact result. Throws an `OptionError` where the other options allow none.
 */
export function drawOpening(options: ReversiOptions): string | undefined {
  const { opening, seed, size } = options;
  if (opening !== 'varied') return undefined;
  if (!allowsVaried(options))
    throw new OptionError('opening', opening, 'it cannot go with free rules, position or moves');
  const transcripts = OPENINGS[size].trim().split(/\s+/);
  return transcripts[new Random(hashText(seed)).below(transcripts.length)];
}
