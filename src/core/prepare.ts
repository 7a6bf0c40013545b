import { paced } from './pace.js';
import type { GameTypes, Rules } from './rules.js';

/** Does the slow part of a start in short slices. A fault in it is left for the start to throw. */
export async function prepare<T extends GameTypes>(
  rules: Rules<T>,
  options: T['options'],
): Promise<void> {
  if (rules.prepare) await paced(rules.prepare(options)).catch(() => {});
}
