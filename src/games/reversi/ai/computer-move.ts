import { paced } from '../../../core/pace.js';
import type { Types } from '../rules.js';
import type { ReversiEngine } from './engine.js';

let engine: ReversiEngine | undefined;

/** An engine runs one search at a time. */
let queue: Promise<unknown> = Promise.resolve();

async function loadEngine(): Promise<ReversiEngine> {
  const [code, { tables }] = await Promise.all([import('./engine.js'), import('./weights.js')]);
  return code.createEngine(tables);
}

/** The move that the element's computer makes at a level with no time limit. */
export function computerMove(
  { board, turn }: Types['state'],
  { rules, seed, level }: Types['options'],
): Promise<string> {
  const search = queue.then(async () => {
    engine ??= await loadEngine();
    return paced(engine.suggest({ board, turn, rules, seed, level }, () => 0));
  });
  queue = search.catch(() => {});
  return search as Promise<string>;
}
