import type { GameTypes } from '../core/rules.js';
import type { Action, ElementContext } from '../element/context.js';

function isPlay<T extends GameTypes>(action: Action<T>): boolean {
  if (action.kind === 'move') return action.by !== 'ai';
  return ['start', 'undo', 'redo', 'new-game'].includes(action.kind);
}

/**
 * Works on what a player has asked for. The signal is aborted if they play on before it has come,
 * and then it gives `undefined`.
 */
export async function untilPlayGoesOn<T extends GameTypes, Result>(
  { add }: ElementContext<T>,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  const wanted = new AbortController();
  const remove = add({ before: (action) => isPlay(action) && wanted.abort() });
  try {
    return await work(wanted.signal);
  } catch (error) {
    if (wanted.signal.aborted) return undefined;
    throw error;
  } finally {
    remove();
  }
}
