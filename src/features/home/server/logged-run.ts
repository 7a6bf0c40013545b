// Between a run on the board and the server's log of it.
import { definitionOf } from '../../../core/definition.js';
import { paced } from '../../../core/pace.js';
import { playMoves } from '../../../core/playback.js';
import type { GameTypes, Rules } from '../../../core/rules.js';
import { saveRun, type RunFacts, type SavedRun } from '../../../core/run.js';
import { isSameJson } from '../../../core/values.js';
import type { RunLogAnswer } from '../../../platform/server/generated-wire.js';
import { dataOf } from '../run-data.js';

/** How many of the first moves a run and a log have in common. */
export function sharedMoves({ moves, played }: SavedRun, log: RunLogAnswer): number {
  const parting = log.moves.findIndex((move, at) => at >= played || !isSameJson(move, moves[at]));
  return parting < 0 ? log.moves.length : parting;
}

/** Whether a run has all that a log has. A lost answer leaves the log at a later version, with nothing new in it. */
export function isAheadOf(run: SavedRun, log: RunLogAnswer): boolean {
  if (log.version === (dataOf(run.facts).version ?? 0)) return true;
  return sharedMoves(run, log) === log.moves.length && log.undosUsed <= run.undosUsed;
}

/** Plays a log's moves, as far as they are legal. */
export async function runOfLog<T extends GameTypes>(
  rules: Rules<T>,
  options: T['options'],
  log: RunLogAnswer,
  dealt: Pick<RunFacts, 'runId' | 'scoreToBeat'> & Partial<RunFacts>,
): Promise<SavedRun<T>> {
  const { moves, version, undosUsed, hintsUsed, assisted, state } = log;
  const game = definitionOf(rules).create(options);
  const { lastTick = (moves.at(-1) as { tick?: number } | undefined)?.tick ?? 0 } = log;
  await paced(playMoves(game, moves, lastTick)).catch(() => {});
  game.progress.undosUsed = undosUsed;
  const limitMs = (options.timeLimit ?? Infinity) * 1000;
  const timedOut = state !== 'open' && game.end() && limitMs < Infinity;
  const facts: RunFacts = {
    ...dealt,
    ranked: true,
    assisted,
    hintsUsed,
    winTold: game.state.won,
    awaitsMove: game.moveCount === 0,
    ...(game.outcome && { timedOut, durationMs: Math.min(Date.now() - dealt.beganAt!, limitMs) }),
    features: { home: { ...dataOf(dealt as RunFacts), version, logged: game.moveCount } },
  };
  return saveRun({ game, facts });
}
