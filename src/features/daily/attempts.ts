import { dayAt, type Day } from '../../core/days.js';
import { variantOf } from '../../core/game-options.js';
import { usesLeft, type Allowance } from '../../core/option.js';
import type { GameTypes } from '../../core/rules.js';
import type { RunFacts, SavedRun } from '../../core/run.js';
import type { Imported } from '../../core/save-import.js';
import { uniqueId } from '../../core/seed.js';
import type { Action, ElementContext, Feature, GameContext } from '../../element/context.js';
import type { Attempt } from '../../platform/storage/attempts.js';
import { openChannel } from '../../platform/tab-channel.js';
import type { Change, Plan } from '../../runtime/session.js';
import { AttemptLedger } from './attempt-ledger.js';
import { hasBegun } from './daily.js';
import type { Today } from './today.js';

/** Whether a saved run is the one on the board, at least as far on. */
function continues<T extends GameTypes>(saved: SavedRun<T>, context: GameContext<T>): boolean {
  const { played, undosUsed, ended, facts, ...present } = context.savedRun();
  const moves = present.moves.slice(0, played);
  return (
    saved.facts.runId === facts.runId &&
    saved.played >= played &&
    saved.undosUsed >= undosUsed &&
    (saved.facts.hintsUsed ?? 0) >= (facts.hintsUsed ?? 0) &&
    JSON.stringify(saved.moves.slice(0, moves.length)) === JSON.stringify(moves) &&
    (saved.ended || !ended)
  );
}

/** Counts the runs that are begun each day, and lets none begin past the limit. */
export class Attempts<T extends GameTypes> implements Feature<T> {
  readonly #element: ElementContext<T>;
  readonly #today: Today<T>;
  readonly #allowed: () => Allowance;
  /** Absent while attempts are unlimited. */
  #ledger: AttemptLedger | undefined;
  #ledgerName: string | undefined;
  #context: GameContext<T> | undefined;
  /** The date of the daily that is planned. */
  #day: Day | undefined;
  #tellTabs: ((message: string) => void) | undefined;
  /** The import that is under way takes a run back to an earlier point. */
  #isRewinding = false;

  constructor(element: ElementContext<T>, today: Today<T>, allowed: () => Allowance) {
    this.#element = element;
    this.#today = today;
    this.#allowed = allowed;
  }

  get attemptsLeft(): number | undefined {
    return this.#ledger && this.left;
  }

  get left(): number {
    this.#noteRun();
    return usesLeft(this.#allowed(), this.#ledger?.countOn(this.#today.day) ?? 0);
  }

  /** Whether a new run of what is on the board would need an attempt. A past day's needs none. */
  get apply(): boolean {
    const isToday = !this.#day || this.#day === this.#today.day;
    return !!this.#ledger && isToday && !this.#context?.plan.isPractice;
  }

  get areSpent(): boolean {
    return this.apply && this.left === 0;
  }

  /** Whether the run on the board can never be begun today. */
  get isBarred(): boolean {
    const context = this.#context;
    return !!context && this.areSpent && !hasBegun(context) && !context.ownGame.outcome;
  }

  /** They go by the host's own options, so that no choice of the player's and no stage gives more. */
  areKnownFor({ saveKey, day, board }: Plan<T>): boolean {
    this.#day = day;
    const { rules, optionsWith, replan } = this.#element;
    const variant = variantOf(rules, optionsWith({}));
    // A server counts for itself.
    const name =
      this.#allowed() === 'unlimited' || board ? undefined : JSON.stringify([saveKey, variant]);
    if (name !== this.#ledgerName) {
      this.#ledgerName = name;
      this.#ledger = name
        ? new AttemptLedger(saveKey ? [rules.id, saveKey, variant] : undefined, replan)
        : undefined;
    }
    return this.#ledger?.isLoaded ?? true;
  }

  connected(signal: AbortSignal): void {
    const refresh = (): void => void this.#ledger?.refresh();
    this.#tellTabs = openChannel('attempts', signal, refresh);
    addEventListener('focus', refresh, { signal });
    document.addEventListener('visibilitychange', refresh, { signal });
    refresh();
  }

  allows({ kind }: Action<T>): boolean {
    if (kind === 'new-game') return !this.areSpent;
    return (kind !== 'move' && kind !== 'start') || !this.isBarred;
  }

  async beforeImport(read: (options: T['options']) => Promise<Imported<T>>): Promise<void> {
    const context = this.#context;
    this.#isRewinding = false;
    if (!context || !this.apply) return;
    // Text that cannot be read is refused later, with its own cause.
    const { run } = await read(context.plan.options).catch(() => ({ run: undefined }));
    if (!run || continues(run, context)) return;
    if (this.left === 0)
      throw Error('The save would take another attempt, and none is left today.');
    const attempt = this.#attemptOf(run.facts);
    this.#isRewinding = !!attempt && !run.ended && this.#ledger!.has(attempt);
  }

  changed({ cause }: Change<T>, context: GameContext<T>): void {
    this.#context = context;
    if (cause === 'import' && this.#isRewinding) this.#spend([this.#today.day, uniqueId()]);
    this.#isRewinding &&= cause !== 'import';
    this.#noteRun();
  }

  updated(context: GameContext<T>): void {
    this.#context = context;
    this.#noteRun();
    // To choose between two tabs' games would be to have had two tries.
    if (this.#ledger && context.isOffered) context.answerOffer(true);
  }

  #attemptOf({ runId, beganAt, day, late }: Readonly<RunFacts>): Attempt | undefined {
    if (!beganAt || late) return undefined;
    return [day ?? dayAt(beganAt, this.#today.zone), `${runId} ${beganAt}`];
  }

  /** Also for a run that is resumed, in case its page closed before its attempt was stored. */
  #noteRun(): void {
    const context = this.#context;
    if (!context || !this.#ledger || context.isLoading || context.plan.isPractice) return;
    const attempt = this.#attemptOf(context.facts);
    if (attempt) this.#spend(attempt);
  }

  #spend(attempt: Attempt): void {
    this.#ledger?.add(attempt, () => this.#tellTabs?.(''));
  }
}
