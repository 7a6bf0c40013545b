import type { GameTypes } from '../../core/rules.js';
import type { Effort } from '../../core/search.js';

export interface Position<T extends GameTypes> {
  readonly state: T['state'];
  readonly options: T['options'];
}

/** What a game's `adviser.ts` exports as `adviser`. */
export interface Adviser<T extends GameTypes> {
  readonly searcher?: { holdUntil(user: AbortSignal): void };
  suggest(position: Position<T>, effort: Effort, signal?: AbortSignal): Promise<T['move'] | null>;
}
