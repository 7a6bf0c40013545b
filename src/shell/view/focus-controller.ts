import type { LitElement, ReactiveController } from 'lit';

/** Moves the focus with the dialogs, but only where the game has it: it takes none from the page. */
export class FocusController implements ReactiveController {
  readonly #host: LitElement;
  #focused: Element | null | undefined;
  #dialog: string | undefined;
  #wanted = false;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Puts the focus on the open dialog or the board, as soon as there is one. */
  take(options: FocusOptions = { preventScroll: true }): void {
    const target = this.#find('.dialog button') ?? this.#find('.board');
    this.#wanted = !target;
    target?.focus(options);
  }

  /** For a dialog that is about to open for a player whose keys come from outside the element. */
  takeAfterUpdate(): void {
    this.#wanted = true;
  }

  hostUpdate(): void {
    const { shadowRoot, ownerDocument } = this.#host;
    // Slotted content counts as ours, as it goes away with its dialog.
    const slotted = this.#host.matches(':focus-within') ? ownerDocument.activeElement : null;
    this.#focused = shadowRoot?.activeElement ?? slotted;
  }

  hostUpdated(): void {
    const dialog = this.#find('.veil')?.className;
    const focused = this.#focused;
    const isLost = focused && (!focused.isConnected || focused.matches(':disabled'));
    if (this.#wanted || isLost || (focused && dialog !== this.#dialog)) this.take();
    this.#dialog = dialog;
  }

  #find(selector: string): HTMLElement | null | undefined {
    return this.#host.shadowRoot?.querySelector<HTMLElement>(selector);
  }
}
