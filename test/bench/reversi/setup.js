import { join } from 'node:path';
import { createGame } from 'arcade-elements/headless';
import { loadSource } from '../../../tools/load-source.js';
import { jsonLines, readReference } from '../../support/reference-data.js';

export const source = await loadSource(join(import.meta.dirname, 'source.ts'));
export const engine = source.createEngine(source.tables);

export const reversi = (options) => createGame('reversi', options);

export { cpuClock as clock } from '../report.js';

export const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;

/** The lines of a reference file, or none, with a message, where it is absent. */
export function referenceLines(name) {
  const text = readReference(`reversi/${name}.jsonl`);
  if (text !== undefined) return jsonLines(text);
  console.warn(`Skipped: the reference file reversi/${name}.jsonl is absent.`);
  return [];
}
