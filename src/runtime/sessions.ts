import type { GameDefinition } from '../core/controller.js';
import { variantOf } from '../core/game-options.js';
import type { GameTypes, Rules } from '../core/rules.js';
import type { RunResult } from '../core/stats.js';
import { ownedKey, type Address } from '../platform/storage/save-slot.js';
import { claim, freeAddress, numbered } from './save-claims.js';
import { Session, type Plan, type SessionOwner } from './session.js';

/** Where a plan's game is stored, unless another element has taken that place. */
export function addressOf<T extends GameTypes>(
  rules: Rules<T>,
  plan: Plan<T>,
): Address | undefined {
  const { saveKey, owner, twin, options, slot = options.seed } = plan;
  if (!saveKey) return undefined;
  return [rules.id, numbered(ownedKey(saveKey, owner), twin), variantOf(rules, options), slot];
}

/** What a player may choose has no say in which game it is. */
const nameOf = (plan: object | undefined): string => JSON.stringify({ ...plan, open: undefined });

/** Opens the save that a plan names, and follows the page's comings and goings. */
export class Sessions<T extends GameTypes> {
  readonly #definition: GameDefinition<T>;
  readonly #owner: SessionOwner<T>;
  readonly #onClose: () => void;
  /** By owner and variant: the results that storage does not have. */
  readonly #unstored = new Map<string, Map<string, RunResult>>();
  #session: Session<T> | undefined;
  #hasPlan = false;
  /** The address that this element has claimed. */
  #address: Address | undefined;
  #isConnected = false;
  #releaseSave: (() => void) | undefined;

  constructor(definition: GameDefinition<T>, owner: SessionOwner<T>, onClose: () => void) {
    this.#definition = definition;
    this.#owner = owner;
    this.#onClose = onClose;
  }

  /** Absent while there is no plan. */
  get current(): Session<T> | undefined {
    return this.#hasPlan ? this.#session : undefined;
  }

  /** Switches to the save that a plan names. With none, the open one is kept in case it is named again. */
  follow(plan: Plan<T> | undefined): void {
    this.#hasPlan = !!plan;
    if (!plan) this.#onClose();
    else if (nameOf(plan) !== nameOf(this.#session?.plan)) this.#open(plan);
  }

  /** To be called each time the element comes onto a page. The signal tells when it leaves. */
  connect(page: Document, signal: AbortSignal): void {
    const close = (): void => this.#session?.autosave?.close();
    const refresh = (): void => this.#session?.autosave?.refresh();
    page.defaultView?.addEventListener('pagehide', close, { signal });
    page.defaultView?.addEventListener('focus', refresh, { signal });
    page.addEventListener('visibilitychange', () => (page.hidden ? close() : refresh()), {
      signal,
    });
    signal.addEventListener('abort', () => {
      this.#isConnected = false;
      this.#leaveSave();
    });
    this.#isConnected = true;
    if (!this.#address) return;
    // Put back on the page: another element may have taken the save, or played on in it.
    this.#releaseSave = claim(this.#address);
    if (this.#releaseSave) refresh();
    else this.#open(this.#session!.plan);
  }

  #leaveSave(): void {
    this.#session?.autosave?.close();
    this.#releaseSave?.();
    this.#releaseSave = undefined;
  }

  #open(plan: Plan<T>): void {
    this.#leaveSave();
    if (this.#session) this.#session.owner = undefined;
    this.#onClose();

    const { rules } = this.#definition;
    const variant = variantOf(rules, plan.options);
    const named = addressOf(rules, { ...plan, twin: 1 });
    const address = named && !plan.isPractice ? freeAddress(named, plan.twin) : undefined;
    this.#address = address;
    if (address && this.#isConnected) this.#releaseSave = claim(address);
    const record = JSON.stringify([plan.owner, variant]);
    const unstored = this.#unstored.get(record) ?? new Map<string, RunResult>();
    this.#unstored.set(record, unstored);
    this.#session = new Session(this.#definition, plan, address ?? named, unstored);
    this.#session.open(this.#owner);
  }
}
