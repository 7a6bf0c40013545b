import type { Direction } from '../../core/direction.js';

/**
 * Anything that can drive a game. `connect` starts it and returns the function that stops it;
 * `send` answers whether the move was taken.
 */
export interface InputSource<Move> {
  connect(send: (move: Move) => boolean): () => void;
}

/** What the built-in devices say. Each game turns a control into a move of its own. */
export type Control = Direction | 'confirm' | 'special' | 'erase';

/** What a game can take as text. */
export type Typing = 'letters' | 'digits';

/** Runs `listen` with a signal for its listeners, and returns the function that removes them. */
export function listening(listen: (signal: AbortSignal) => void): () => void {
  const controller = new AbortController();
  listen(controller.signal);
  return () => controller.abort();
}
