import { usesLeft } from '../core/option.js';
import type { RunFacts } from '../core/run.js';
import { elementSettings } from './planner.js';
import type { Settings } from './settings.js';

export function hintsLeft(read: Settings['read'], facts: RunFacts | undefined): number {
  return usesLeft(read(elementSettings).hints, facts?.hintsUsed ?? 0);
}
