import type { ReactiveController } from 'lit';
import type { AnyGameElement } from '../game-element.js';

/** Moves the focus with the dialogs, but only where the game has it: it takes none from the page. */
export class FocusKeeper implements ReactiveController {
  readonly #host: AnyGameElement;
  #focused: Element | null | undefined;
  #dialog: string | undefined;

  constructor(host: AnyGameElement) {
    this.#host = host;
    host.addController(this);
    // The line that says how to play names the keys while the board has the keyboard's focus.
    host.surface.addEventListener('focus', () => host.requestUpdate());
    // After a click the keys should play, though Safari gives a clicked button no focus.
    host.addEventListener('click', (event: MouseEvent) => {
      const target = event.composedPath()[0] as Element;
      const isOurs = target.getRootNode() === host.shadowRoot || !target.isConnected;
      if (event.detail > 0 && isOurs && !target.closest('pre, input, .peek'))
        host.focus({ preventScroll: true });
    });
  }

  hostUpdate(): void {
    const { shadowRoot, ownerDocument } = this.#host;
    // Slotted content counts as ours, as it goes away with its dialog.
    const slotted = this.#host.matches(':focus-within') ? ownerDocument.activeElement : null;
    this.#focused = shadowRoot?.activeElement ?? slotted;
  }

  hostUpdated(): void {
    const dialog = this.#host.dueDialog;
    const focused = this.#focused;
    const isLost = focused && (!focused.isConnected || focused.matches(':disabled'));
    if (isLost || (focused && dialog !== this.#dialog)) this.#host.focus({ preventScroll: true });
    this.#dialog = dialog;
  }
}
