import type { GameTypes } from '../../core/rules.js';
import type { SavedRun } from '../../core/run.js';
import type { Feature, GameContext } from '../../element/context.js';
import type { Change } from '../../runtime/session.js';

/** Where nothing is stored, keeps each day's run in memory, so that a look at another day loses none. */
export class UnsavedRuns<T extends GameTypes> implements Feature<T> {
  readonly #runs = new Map<string, SavedRun<T>>();
  #context: GameContext<T> | undefined;
  #name: string | undefined;
  #toRestore: SavedRun<T> | undefined;

  /** To be called before another day may take the board. */
  keep(): void {
    const context = this.#context;
    if (context?.plan.slot && !this.#toRestore) this.#runs.set(this.#name!, context.savedRun());
  }

  changed({ resumed }: Change<T>, context: GameContext<T>): void {
    const name = JSON.stringify(context.plan);
    if (name !== this.#name) this.#toRestore = resumed ? undefined : this.#runs.get(name);
    this.#name = name;
    this.#context = context;
  }

  updated(context: GameContext<T>): void {
    const run = this.#toRestore;
    if (!run || context.isLoading) return;
    this.#toRestore = undefined;
    if (run.facts.beganAt && !context.facts.beganAt) context.restore(run);
  }
}
