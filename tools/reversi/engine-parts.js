import { join } from 'node:path';
import { loadSource } from '../load-source.js';

export const parts = await loadSource(join(import.meta.dirname, 'parts.ts'));

/** Runs a search to its end. */
export function finish(search) {
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}
