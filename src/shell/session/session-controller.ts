import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameDefinition } from '../../core/controller.js';
import { variantOf } from '../../core/game-options.js';
import type { GameTypes } from '../../core/rules.js';
import { currentSeed } from '../../core/seed.js';
import { listening } from '../../platform/input/source.js';
import type { Address } from '../../platform/storage/save-slot.js';
import { claimSave, freeAddress } from './save-claims.js';
import { Session, type SessionOwner } from './session.js';

/** Opens the save that an element's settings name, and follows the page's comings and goings. */
export class SessionController<T extends GameTypes> implements ReactiveController {
  session: Session<T> | undefined;
  ready!: Promise<void>;

  readonly #host: ReactiveElement;
  readonly #definition: GameDefinition<T>;
  readonly #owner: SessionOwner<T>;
  #options: T['options'] | undefined;
  #saveKey: string | undefined;
  /** The save as the settings name it. `#address` may differ from it by an ordinal. */
  #name = '';
  #address: Address | undefined;
  /** A session that is neither stored nor ranked. */
  #isScratch: boolean | undefined;
  #wantsNewGame = false;
  #becomeReady: (() => void) | undefined;
  #releaseSave: (() => void) | undefined;
  #stopListening: (() => void) | undefined;

  constructor(host: ReactiveElement, definition: GameDefinition<T>, owner: SessionOwner<T>) {
    this.#host = host;
    this.#definition = definition;
    this.#owner = owner;
    this.#renewReady();
    host.addController(this);
  }

  /** Switches to the save that these name, unless it is open. No key means no storage. */
  use(options: T['options'], saveKey: string | undefined, isScratch?: boolean): void {
    this.#isScratch = isScratch;
    this.#options = options;
    this.#saveKey = saveKey;
    if (this.#wantedName !== this.#name) this.#open();
  }

  /** Leaves the open save. The element is not ready until another is open. */
  close(): void {
    this.#leaveSave();
    if (this.session) this.session.owner = undefined;
    this.session = this.#address = undefined;
    this.#name = '';
    this.#renewReady();
  }

  newGame(): void {
    const { session } = this;
    if (session && session.options.seed === currentSeed(this.#options!.seed)) {
      session.newGame();
    } else {
      this.#wantsNewGame = true;
      if (session) this.#open();
    }
  }

  hostConnected(): void {
    const page = this.#host.ownerDocument;
    const close = (): void => this.session?.autosave?.close();
    const refresh = (): void => this.session?.autosave?.refresh();
    this.#stopListening = listening((signal) => {
      page.defaultView?.addEventListener('pagehide', close, { signal });
      page.defaultView?.addEventListener('focus', refresh, { signal });
      page.addEventListener('visibilitychange', () => (page.hidden ? close() : refresh()), {
        signal,
      });
    });
    if (!this.#address) return;
    // Put back on the page: another element may have taken the save, or played on in it.
    this.#releaseSave = claimSave(this.#address);
    if (this.#releaseSave) refresh();
    else this.#open();
  }

  hostDisconnected(): void {
    this.#stopListening?.();
    this.#leaveSave();
  }

  hostUpdated(): void {
    if (!this.session?.run) return;
    // A dialog or a language that the first drawing needs may still be on its way.
    if (this.#becomeReady) void this.#host.updateComplete.then(this.#becomeReady);
    this.#becomeReady = undefined;
  }

  /** `daily` goes by its own name here, so that midnight does not take a game away. */
  get #wantedName(): string {
    return JSON.stringify([this.#saveKey, this.#options, this.#isScratch]);
  }

  #renewReady(): void {
    if (!this.#becomeReady)
      this.ready = new Promise((resolve) => (this.#becomeReady = () => resolve()));
  }

  #leaveSave(): void {
    this.session?.autosave?.close();
    this.#releaseSave?.();
    this.#releaseSave = undefined;
  }

  #open(): void {
    this.close();
    this.#name = this.#wantedName;
    const { rules } = this.#definition;
    const options = { ...this.#options!, seed: currentSeed(this.#options!.seed) };
    const key = !this.#isScratch && this.#saveKey;
    this.#address = key
      ? freeAddress([rules.id, key, variantOf(rules, options), options.seed])
      : undefined;
    if (this.#address && this.#host.isConnected) this.#releaseSave = claimSave(this.#address);
    this.session = new Session(this.#definition, options, this.#address);
    if (this.#wantsNewGame) this.session.newGame();
    this.#wantsNewGame = false;
    this.session.open(this.#owner);
    const address = this.#address;
    if (address && options.seed !== this.#options!.seed) {
      // If this fails, the next day's game tries again.
      this.ready
        .then(async () =>
          (await import('../../platform/storage/old-dailies.js')).tidyDailies(address),
        )
        .catch(() => {});
    }
  }
}
