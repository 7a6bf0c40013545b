import type { Game } from '../core/game.js';
import type { GameTypes } from '../core/rules.js';
import type { Effort } from '../core/search.js';
import { quote } from '../core/values.js';
import type { Types as Reversi } from '../games/reversi/rules.js';
import { advisers } from './generated/advisers.js';

export interface SuggestOptions extends Effort {
  signal?: AbortSignal | undefined;
}

/** A script that searches once will search again, so the engines stay for the life of the page. */
const script = new AbortController();

function checkGame(game: { id?: unknown; options?: unknown } | undefined): void {
  if (!game?.options) throw TypeError(`Expected a game from createGame(), not ${quote(game)}.`);
}

/**
 * A good legal move, or `null` if there is none or the game has no AI. `timeMs` is the time to
 * think, and `level` a fixed strength. Rejects with the signal's reason if it is aborted.
 */
export async function suggest<T extends GameTypes>(
  game: Game<T>,
  { timeMs, level, signal }: SuggestOptions = {},
): Promise<T['move'] | null> {
  checkGame(game);
  for (const [name, value] of Object.entries({ timeMs, level })) {
    if (value !== undefined && !(Number.isFinite(value) && value >= 0)) {
      throw RangeError(`Bad option ${name}=${quote(value)}: it must be a number from 0 up.`);
    }
  }
  const { state, options, status } = game;
  if (status === 'over' || !Object.hasOwn(advisers, game.id)) return null;
  const { adviser } = await advisers[game.id]();
  adviser.searcher?.holdUntil(script.signal);
  return adviser.suggest({ state, options }, { timeMs, level }, signal);
}

/**
 * The best move and the exact final margin for the side to move, with empty squares counted to
 * the winner. Beyond about 22 empty squares it takes minutes or more: pass a signal.
 */
export async function solveReversi(
  game: Game<Reversi>,
  { signal }: { signal?: AbortSignal | undefined } = {},
): Promise<{ move: string | null; score: number }> {
  checkGame(game);
  if (game.id !== 'reversi')
    throw TypeError(`Expected a game of reversi, not of ${quote(game.id)}.`);
  const {
    state: { board, turn },
    options: { rules },
  } = game;
  const { searcher } = (await import('../games/reversi/adviser.js')).adviser;
  searcher.holdUntil(script.signal);
  return searcher.run('solve', { board, turn, rules }, signal);
}
