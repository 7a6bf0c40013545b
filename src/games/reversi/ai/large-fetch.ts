import type { Tables } from './tables.js';

/** How long after a fetch begins searches still wait for it. */
const PATIENCE_MS = 500;

let tables: Tables | undefined;
/** Settles when the fetch under way has ended or has taken too long. */
let waiting: Promise<void> | undefined;

/** The large tables, if a fetch has brought them. */
export const largeTablesAtHand = (): Tables | undefined => tables;

/**
 * Fetches the large tables, but never holds a game up for them: a slow fetch goes on in the
 * background, and after one that failed the next call tries again.
 */
export function fetchLargeTables(): Promise<void> {
  return (waiting ??= new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS);
    void import('./large-weights.js')
      .then(
        (module) => (tables = module.tables),
        () => (waiting = undefined),
      )
      .then(() => {
        clearTimeout(timer);
        resolve();
      });
  }));
}
