import { dayAt, type Day } from '../../../core/days.js';
import { variantOf } from '../../../core/game-options.js';
import { usesLeft, type Allowance } from '../../../core/option.js';
import type { GameTypes } from '../../../core/rules.js';
import type { RunFacts, SavedRun } from '../../../core/run.js';
import type { Imported } from '../../../core/save-import.js';
import { uniqueId } from '../../../core/seed.js';
import type { ElementContext, Feature, GameContext } from '../../../element/context.js';
import { daySettings } from '../../../element/day-settings.js';
import type { Attempt } from '../../../platform/storage/attempts.js';
import { openChannel } from '../../../platform/tab-channel.js';
import type { Change, Plan } from '../../../runtime/session.js';
import { dataOf } from '../run-data.js';
import { AttemptLedger } from './attempt-ledger.js';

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

/** Counts the runs that are begun each day. */
export class Attempts<T extends GameTypes> implements Feature<T> {
  readonly #element: ElementContext<T>;
  readonly #allowed: () => Allowance;
  /** Absent while attempts are unlimited. */
  #ledger: AttemptLedger | undefined;
  #ledgerName: string | undefined;
  #context: GameContext<T> | undefined;
  #tellTabs: ((message: string) => void) | undefined;
  /** The import that is under way takes a run back to an earlier point. */
  #isRewinding = false;

  constructor(element: ElementContext<T>, allowed: () => Allowance) {
    this.#element = element;
    this.#allowed = allowed;
  }

  leftOn(day: Day): number {
    this.#noteRun();
    return usesLeft(this.#allowed(), this.#ledger?.countOn(day) ?? 0);
  }

  /** They go by the host's own options, so that no choice of the player's and no stage gives more. */
  areKnownFor({ saveKey }: Plan<T>): boolean {
    const { rules, optionsWith, replan } = this.#element;
    const variant = variantOf(rules, optionsWith({}));
    const name = this.#allowed() === 'unlimited' ? undefined : JSON.stringify([saveKey, variant]);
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

  async beforeImport(read: (options: T['options']) => Promise<Imported<T>>): Promise<void> {
    const context = this.#context;
    this.#isRewinding = false;
    if (!context?.home || !this.#ledger || context.plan.isPractice) return;
    const { today, attemptsLeft, daily } = context.home.standing;
    // A past day's run needs no attempt.
    if (daily && daily.day !== today) return;
    // Text that cannot be read is refused later, with its own cause.
    const { run } = await read(context.plan.options).catch(() => ({ run: undefined }));
    if (!run || continues(run, context)) return;
    if (attemptsLeft === 0)
      throw Error('The save would take another attempt, and none is left today.');
    const attempt = this.#attemptOf(run.facts);
    this.#isRewinding = !!attempt && !run.ended && this.#ledger.has(attempt);
  }

  changed({ cause }: Change<T>, context: GameContext<T>): void {
    this.#context = context;
    if (cause === 'import' && this.#isRewinding)
      this.#spend([context.home!.standing.today, uniqueId()]);
    this.#isRewinding &&= cause !== 'import';
    this.#noteRun();
  }

  updated(context: GameContext<T>): void {
    this.#context = context;
    this.#noteRun();
    // To choose between two tabs' games would be to have had two tries.
    if (this.#ledger && context.isOffered) context.answerOffer(true);
  }

  #attemptOf(facts: Readonly<RunFacts>): Attempt | undefined {
    const { runId, beganAt, day } = facts;
    if (!beganAt || dataOf(facts).isLate) return undefined;
    return [day ?? dayAt(beganAt, this.#element.read(daySettings).timeZone), `${runId} ${beganAt}`];
  }

  /** Also for a run that is resumed, in case its page closed before its attempt was stored. */
  #noteRun(): void {
    const context = this.#context;
    if (!context?.home || !this.#ledger || context.isLoading || context.plan.isPractice) return;
    const attempt = this.#attemptOf(context.facts);
    if (attempt) this.#spend(attempt);
  }

  #spend(attempt: Attempt): void {
    this.#ledger?.add(attempt, () => this.#tellTabs?.(''));
  }
}
