import { definitionOf } from '../../../core/definition.js';
import type { GameTypes } from '../../../core/rules.js';
import { saveRun } from '../../../core/run.js';
import { isSameJson } from '../../../core/values.js';
import type { GameContext } from '../../../element/context.js';
import type { LiveMatch } from '../../../platform/server/live-match.js';

/** Between two of the other player's moves that arrive together, so that each is seen. */
const PACE_MS = 700;

/** More moves than this are caught up with at once. */
const MOST_SHOWN = 3;

/** Keeps the game on the board and the server's match the same. The server's moves always stand. */
export class MatchBoard<T extends GameTypes> {
  readonly #live: LiveMatch;
  #isNew = true;
  #mustRestore = false;
  #timer: number | undefined;

  constructor(live: LiveMatch) {
    this.#live = live;
  }

  /** To be called after each drawing. */
  follow(context: GameContext<T>): void {
    if (context.viewing || this.#timer) return;
    const { moves, endedBy } = this.#live.match;
    const own = context.savedRun().moves;
    const lead = own.length - moves.length;
    const hasParted = moves.some((move, at) => at < own.length && !isSameJson(move, own[at]));
    const isAstray = hasParted || (lead > 0 && (this.#mustRestore || !!endedBy));
    if (this.#isNew || isAstray || lead < -MOST_SHOWN) this.#restore(context);
    else if (lead < 0) this.#playNext(context, moves[own.length]);
    else if (lead > 0) this.#send(context, own[moves.length]);
    else if (endedBy && !context.isClosed) context.end();
    this.#mustRestore = false;
  }

  #playNext(context: GameContext<T>, move: T['move']): void {
    if (!context.play(move, 'opponent')) return this.#restore(context);
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      context.update();
    }, PACE_MS);
    // The player's own reply does not wait for that.
    if (this.#live.match.moves.length === context.ownGame.moveCount)
      this.#timer = void clearTimeout(this.#timer);
  }

  #send(context: GameContext<T>, move: T['move']): void {
    const { plan } = context;
    const isWanted = (): boolean => context.plan === plan && !context.signal.aborted;
    if (!isWanted()) return;
    void this.#live.send(move, isWanted).then((isTaken) => {
      this.#mustRestore ||= !isTaken;
      if (!isTaken) context.update();
    });
  }

  #restore({ plan, rules, facts, restore }: GameContext<T>): void {
    const { runId, moves, endedBy } = this.#live.match;
    const game = definitionOf(rules).create(plan.options);
    for (const move of moves) game.play(move);
    if (endedBy) game.end();
    this.#isNew = false;
    restore(
      saveRun({ game, facts: { ...facts, runId, beganAt: Date.now(), winTold: !!game.outcome } }),
    );
  }
}
