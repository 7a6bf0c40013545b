// Runs in a worker thread.
import { workerData } from 'piscina';
import type { RefusalCode } from '../../../src/core/refusal.js';
import type { Outcome } from '../../../src/core/rules.js';
import { loadGames, type Games } from '../games.js';

export interface Task {
  replay: string;
  game: string;
  options: Record<string, unknown>;
  maxMs: number;
}

/** What the server has worked out for itself. `replay` is JSON with nothing but what was played. */
export interface Checked {
  score: number;
  outcome: Outcome;
  replay: string;
}

export interface Fault {
  code: RefusalCode;
  reason: string;
}

export type Finding = Checked | Fault;

let games: Games | undefined;

export async function check({ replay, game, options, maxMs }: Task): Promise<Finding> {
  games ??= await loadGames((workerData as { configModule?: string }).configModule);
  const expected = { game, options, maxMs, opponent: 'check', withReplay: true } as const;
  const verdict = await games.verifyReplay(replay, expected);
  if (!verdict.ok) return verdict;
  const { score, outcome } = verdict;
  if (!outcome) return { code: 'incomplete', reason: 'The game is not over.' };
  // Where the score can fall, a player would stop while ahead.
  if (outcome === 'ended' && games.createGame(game, options).rules.scoresAtEnd)
    return { code: 'incomplete', reason: 'This game counts only if it is played to its end.' };
  if (!Number.isSafeInteger(score) || score < 0) {
    const reason = `A score must be a whole number from 0 to ${Number.MAX_SAFE_INTEGER}, not ${score}.`;
    return { code: 'too-large', reason };
  }
  return { score, outcome, replay: JSON.stringify(verdict.replay) };
}
