import type { Controller, GameDefinition, Progress } from '../../core/controller.js';
import type { TimedMove } from '../../core/game.js';
import { isRealTime, playMoves } from '../../core/playback.js';
import { openReplay, type OpenReplay } from '../../core/replay-reader.js';
import type { GameTypes } from '../../core/rules.js';

/** Moves between two kept states in a game with no physics, where playing them again is quick. */
const STRIDE = 64;

/** A replay that can be stepped through, and jumped about in as far as it has been checked. */
export class Playback<T extends GameTypes> {
  /** The game at the present place in the replay. */
  game: Controller<T>;
  readonly length: number;

  readonly #definition: GameDefinition<T>;
  readonly #replay: OpenReplay<T>;
  readonly #marks = new Map<number, Omit<Progress<T>, 'moves'>>();
  #isChecked = false;

  constructor(definition: GameDefinition<T>, input: unknown) {
    this.#definition = definition;
    this.#replay = openReplay(definition.rules, input);
    this.length = this.#replay.moves.length;
    this.game = definition.create(this.#replay.options);
    this.#mark(this.game);
  }

  get position(): number {
    return this.game.progress.played;
  }

  get isAtEnd(): boolean {
    const { outcome, progress } = this.game;
    return (
      !!outcome ||
      (this.position === this.length && (progress.tick ?? 0) >= Number(this.#replay.lastTick ?? 0))
    );
  }

  /** Plays it through once, keeping states to jump to. Refuses a replay that is not sound. */
  *check(): Generator<void> {
    const { options, moves, lastTick } = this.#replay;
    const game = this.#definition.create(options);
    for (const _ of playMoves(game, moves, lastTick)) {
      const { played } = game.progress;
      if (!this.#marks.has(played) && (isRealTime(game) || played % STRIDE === 0)) this.#mark(game);
      yield _;
    }
    this.#mark(game);
    this.#isChecked = true;
  }

  /** Jumps to just after this many moves. `false` if the check has not come that far yet. */
  seek(position: number): boolean {
    const from =
      isRealTime(this.game) || position === this.length ? position : position - (position % STRIDE);
    const mark = this.#marks.get(from);
    if (!mark || (position === this.length && !this.#isChecked)) return false;
    const { options, moves } = this.#replay;
    this.game = this.#definition.create(options, { ...mark, moves: moves.slice(0, from) });
    while (this.position < position) this.game.play(moves[this.position]);
    return true;
  }

  /** Makes the next move. In real time it lets up to `ms` pass, and moves only if one falls due. */
  step(ms: number): void {
    const { game } = this;
    const next = this.#replay.moves[this.position];
    if (!isRealTime(game)) return void game.play(next);
    const { tick = Number(this.#replay.lastTick), move } = (next ?? {}) as Partial<
      TimedMove<T['move']>
    >;
    const { state } = game;
    game.advanceTo(
      Math.min(tick, game.progress.tick + Math.max(1, Math.round(ms / game.rules.tickMs))),
    );
    // Nobody wants to watch a player think.
    if (game.state === state) game.advanceTo(tick);
    if (move && game.progress.tick === tick) game.play(move);
  }

  #mark({ progress }: Controller<T>): void {
    const { moves, checkpoints, ...mark } = progress;
    this.#marks.set(mark.played, mark);
  }
}
