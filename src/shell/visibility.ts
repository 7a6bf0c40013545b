import type { ReactiveController, ReactiveElement } from 'lit';
import { listening } from '../platform/input/source.js';

/** Knows whether anyone can see an element, and updates the element when that changes. */
export class VisibilityController implements ReactiveController {
  readonly #host: ReactiveElement;
  /** Unknown for the first frame on a page. */
  #isOnScreen: boolean | undefined = false;
  #stop: (() => void) | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get isVisible(): boolean {
    return this.#isOnScreen === true && !this.isHidden;
  }

  /** Known to be out of sight. Until the first report, it is neither this nor visible. */
  get isHidden(): boolean {
    return this.#isOnScreen === false || this.#host.ownerDocument.hidden;
  }

  hostConnected(): void {
    const host = this.#host;
    const page = host.ownerDocument;
    this.#isOnScreen = undefined;
    const observer = new (page.defaultView ?? window).IntersectionObserver((entries) => {
      this.#isOnScreen = entries.at(-1)!.isIntersecting;
      host.requestUpdate();
    });
    observer.observe(host);
    this.#stop = listening((signal) => {
      page.addEventListener('visibilitychange', () => host.requestUpdate(), { signal });
      signal.addEventListener('abort', () => observer.disconnect());
    });
  }

  hostDisconnected(): void {
    this.#stop?.();
    this.#isOnScreen = false;
    this.#host.requestUpdate();
  }
}
