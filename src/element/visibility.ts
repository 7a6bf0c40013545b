import type { ReactiveElement } from 'lit';
import { isOnScreen } from '../platform/on-screen.js';
import { whileConnected } from './connection.js';

/** The least share of an element that counts. A slide that only touches its carousel's edge is hidden. */
const LEAST_SHARE = 0.01;

/** Knows whether anyone can see an element, and updates the element when that changes. */
export class Visibility {
  readonly #host: ReactiveElement;
  /** Unknown for the first frame on a page. */
  #isInView: boolean | undefined = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    whileConnected(host, (signal) => {
      const page = host.ownerDocument;
      const note = (isInView: boolean): void => {
        this.#isInView = isInView;
        host.requestUpdate();
      };
      this.#isInView = undefined;
      const observer = new (page.defaultView ?? window).IntersectionObserver(
        (entries) => note(entries.at(-1)!.intersectionRatio >= LEAST_SHARE),
        { threshold: LEAST_SHARE },
      );
      observer.observe(host);
      page.addEventListener('visibilitychange', () => host.requestUpdate(), { signal });
      signal.addEventListener('abort', () => {
        observer.disconnect();
        note(false);
      });
    });
  }

  get isVisible(): boolean {
    const host = this.#host;
    return (this.#isInView ?? isOnScreen(host)) && !host.ownerDocument.hidden;
  }
}
