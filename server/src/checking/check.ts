// Runs in a worker thread.
import { workerData } from 'piscina';
import type { RefusalCode } from '../../../src/core/refusal.js';
import type { Outcome, RankBy } from '../../../src/core/rules.js';
import { isRecord } from '../../../src/core/values.js';
import { loadGames, type Games } from '../games.js';
import { SECOND_MS } from '../time.js';

export interface Task {
  replay: string;
  game: string;
  options: Record<string, unknown>;
  rankBy: RankBy;
  /** The replay was made of a timed run's log, so a real-time game runs on to its limit. */
  isFromLog: boolean;
  maxMs: number;
}

/** What the server has worked out for itself. `replay` is JSON with nothing but what was played. */
export interface Checked {
  score: number;
  outcome: Outcome;
  moveCount: number;
  replay: string;
}

export interface Fault {
  code: RefusalCode;
  reason: string;
}

export type Finding = Checked | Fault;

let games: Games | undefined;

/** The replay with the tick at which its time was up. Only the rules know how long a tick is. */
function runOut(games: Games, { replay, game, options }: Task): unknown {
  const { rules } = games.createGame(game, options);
  if (!('tickMs' in rules)) return replay;
  const played = JSON.parse(replay) as { moves: unknown[] };
  const last = played.moves.at(-1);
  const limit = Math.round((Number(options.timeLimit) * SECOND_MS) / Number(rules.tickMs));
  return { ...played, lastTick: Math.max(limit, isRecord(last) ? Number(last.tick) || 0 : 0) };
}

export async function check(task: Task): Promise<Finding> {
  const { game, options, rankBy, maxMs } = task;
  games ??= await loadGames((workerData as { configModule?: string }).configModule);
  const expected = { game, options, maxMs, opponent: 'check', withReplay: true } as const;
  const replay = task.isFromLog ? runOut(games, task) : task.replay;
  const verdict = await games.verifyReplay(replay, expected);
  if (!verdict.ok) return verdict;
  const { score, outcome } = verdict;
  if (!outcome) return { code: 'incomplete', reason: 'The game is not over.' };
  // Where the score can fall, a player would stop while ahead.
  const isScoreOpen = outcome === 'ended' && games.createGame(game, options).rules.scoresAtEnd;
  if (isScoreOpen && rankBy === 'score')
    return { code: 'incomplete', reason: 'This game counts only if it is played to its end.' };
  if (!Number.isSafeInteger(score) || score < 0) {
    const reason = `A score must be a whole number from 0 to ${Number.MAX_SAFE_INTEGER}, not ${score}.`;
    return { code: 'too-large', reason };
  }
  return {
    score,
    outcome,
    moveCount: verdict.replay!.moves.length,
    replay: JSON.stringify(verdict.replay),
  };
}
