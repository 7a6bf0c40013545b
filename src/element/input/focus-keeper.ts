import type { ReactiveElement } from 'lit';

/** Moves the focus with the dialogs, but only where the game has it: it takes none from the page. */
export class FocusKeeper {
  readonly #host: ReactiveElement;
  readonly #surface: HTMLElement;
  #focused: Element | null | undefined;
  /** It was asked to take the focus before there was a board. */
  #isWanted = false;

  constructor(host: ReactiveElement, surface: HTMLElement) {
    this.#host = host;
    this.#surface = surface;
    // The line that says how to play names the keys while the board has the keyboard's focus.
    surface.addEventListener('focus', () => host.requestUpdate());
    // After a click the keys should play, though Safari gives a clicked button no focus.
    host.addEventListener('click', (event: MouseEvent) => {
      const target = event.composedPath()[0] as Element;
      const isOurs = target.getRootNode() === host.shadowRoot || !target.isConnected;
      if (event.detail > 0 && isOurs && !target.closest('pre, input, .peek'))
        host.focus({ preventScroll: true });
    });
  }

  /** Puts the keys on the board, or on the dialog that covers it. */
  focus(options: FocusOptions = { preventScroll: true }): void {
    const target =
      this.#host.shadowRoot?.querySelector<HTMLElement>('.choices button') ?? this.#surface;
    this.#isWanted = !target.isConnected;
    // Focusing forces a layout, even where it changes nothing.
    if (!options.preventScroll || !target.matches(':focus')) target.focus(options);
  }

  beforeDrawing(): void {
    const { shadowRoot, ownerDocument } = this.#host;
    // Slotted content counts as ours, as it goes away with its dialog.
    const slotted = this.#host.matches(':focus-within') ? ownerDocument.activeElement : null;
    this.#focused = shadowRoot?.activeElement ?? slotted;
  }

  /** Says whether it had to move the focus. */
  afterDrawing(hasOtherDialog: boolean): boolean {
    const focused = this.#focused;
    const isLost =
      focused && (hasOtherDialog || !focused.isConnected || focused.matches(':disabled'));
    if (isLost || this.#isWanted) this.focus();
    return !!isLost;
  }
}
