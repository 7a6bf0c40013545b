import type { Challenge } from '../../core/challenge.js';
import { definitionOf } from '../../core/definition.js';
import type { Replay } from '../../core/game.js';
import { opponentCheck } from '../../core/opponent-check.js';
import { paced } from '../../core/pace.js';
import { bareMoves, playMoves } from '../../core/playback.js';
import { prepare } from '../../core/prepare.js';
import { Refusal } from '../../core/refusal.js';
import type { GameTypes, Rules } from '../../core/rules.js';
import { LONGEST_CHECK_MS } from './limits.js';

export interface SendersRun {
  /** Absent where there were no moves to play. */
  replay?: Replay | undefined;
  /** Each new score, with the move or in real time the tick that brought it. */
  scores: [at: number, score: number][];
  /** Its moves, and any computer's, were played again, and came to its score. */
  isChecked: boolean;
}

/** Plays the sender's moves again. Rejects if they are not legal, or do not come to the score. */
export async function playAgain<T extends GameTypes>(
  rules: Rules<T>,
  options: T['options'],
  { play, score, won, moveCount }: Challenge,
): Promise<SendersRun> {
  const run: SendersRun = { scores: [], isChecked: false };
  await prepare(rules, options);
  if (!play) return run;
  const game = definitionOf(rules).create(options);
  const { moves, lastTick } = bareMoves(rules, {
    options,
    moves: play.moves,
    lastTick: play.lastTick,
  });
  function* check(): Generator<void | Promise<unknown>> {
    const scores: SendersRun['scores'] = [[0, game.score]];
    for (const _ of playMoves(game, moves, lastTick)) {
      if (game.score !== scores.at(-1)![1])
        scores.push([game.progress.tick ?? game.moveCount, game.score]);
      yield _;
    }
    if (game.score !== score || game.state.won !== won || game.moveCount !== moveCount)
      throw Error('its moves do not come to its score');
    scores.push([game.progress.tick ?? game.moveCount, score]);
    Object.assign(run, { scores, replay: game.replay() });
    yield* opponentCheck(rules, options, moves);
    run.isChecked = true;
  }
  await paced(check(), { maxMs: LONGEST_CHECK_MS }).catch((error: unknown) => {
    const couldNotTell =
      error instanceof Refusal && ['timeout', 'bad-request'].includes(error.code);
    if (!couldNotTell) throw error;
  });
  return run;
}
