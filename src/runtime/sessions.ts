import type { GameDefinition } from '../core/controller.js';
import { variantOf } from '../core/game-options.js';
import type { GameTypes } from '../core/rules.js';
import { currentSeed } from '../core/daily-seed.js';
import type { Address } from '../platform/storage/save-slot.js';
import { claimSave, freeAddress } from './save-claims.js';
import { Session, type NewGameWish, type SessionOwner } from './session.js';

/** Which game an element is to play, and where that is kept. */
export interface Plan<T extends GameTypes> {
  readonly options: T['options'];
  /** Absent where storage may not be used. */
  readonly saveKey: string | undefined;
  /** Plays unranked and in memory, and leaves the save alone. */
  readonly isPractice?: boolean;
}

/** Opens the save that a plan names, and follows the page's comings and goings. */
export class Sessions<T extends GameTypes> {
  current: Session<T> | undefined;

  readonly #definition: GameDefinition<T>;
  readonly #owner: SessionOwner<T>;
  readonly #onClose: () => void;
  #plan: Plan<T> | undefined;
  /** The address that this element has claimed. */
  #address: Address | undefined;
  #wish: NewGameWish | undefined;
  #isConnected = false;
  #releaseSave: (() => void) | undefined;

  constructor(definition: GameDefinition<T>, owner: SessionOwner<T>, onClose: () => void) {
    this.#definition = definition;
    this.#owner = owner;
    this.#onClose = onClose;
  }

  /** Switches to the save that a plan names, unless it is open. With none, no save is open. */
  follow(plan: Plan<T> | undefined): void {
    // `daily` goes by its own name here, so that midnight does not take a game away.
    const isSame = JSON.stringify(plan) === JSON.stringify(this.#plan);
    this.#plan = plan;
    if (!isSame) this.#open();
  }

  /** Whether the open save is the daily game of a day that has passed. */
  get isOutOfDate(): boolean {
    return !!this.current && this.current.options.seed !== currentSeed(this.#plan!.options.seed);
  }

  newGame(wish: NewGameWish): void {
    if (this.current && !this.isOutOfDate) return this.current.newGame(wish);
    // Another tab may have begun the new day's game already.
    this.#wish = this.current ? 'unless-under-way' : wish;
    if (this.current) this.#open();
  }

  /** To be called each time the element comes onto a page. The signal tells when it leaves. */
  connect(page: Document, signal: AbortSignal): void {
    const close = (): void => this.current?.autosave?.close();
    const refresh = (): void => this.current?.autosave?.refresh();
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
    this.#releaseSave = claimSave(this.#address);
    if (this.#releaseSave) refresh();
    else this.#open();
  }

  #leaveSave(): void {
    this.current?.autosave?.close();
    this.#releaseSave?.();
    this.#releaseSave = undefined;
  }

  #open(): void {
    this.#leaveSave();
    if (this.current) this.current.owner = undefined;
    this.current = this.#address = undefined;
    this.#onClose();
    if (!this.#plan) return;

    const { saveKey, isPractice = false, options: wanted } = this.#plan;
    const { rules } = this.#definition;
    const options = { ...wanted, seed: currentSeed(wanted.seed) };
    const named: Address | undefined = saveKey
      ? [rules.id, saveKey, variantOf(rules, options), options.seed]
      : undefined;
    const address = (this.#address = named && !isPractice ? freeAddress(named) : undefined);
    if (address && this.#isConnected) this.#releaseSave = claimSave(address);
    this.current = new Session(this.#definition, options, address ?? named, isPractice);
    if (this.#wish) this.current.newGame(this.#wish);
    this.#wish = undefined;
    this.current.open(this.#owner);
    if (!address || options.seed === wanted.seed) return;
    // If this fails, the next day's game tries again.
    import('../platform/storage/old-dailies.js')
      .then(({ tidyDailies }) => tidyDailies(address))
      .catch(() => {});
  }
}
