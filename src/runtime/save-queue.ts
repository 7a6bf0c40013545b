import { pageWide } from '../platform/page-wide.js';
import { claim } from './save-claims.js';

interface Waiter {
  host: Element;
  line: string;
  wake(): void;
}

/** The elements that have yet to learn which save they want. */
const waiters = pageWide('save-queue', () => new Set<Waiter>());

/** An element with the hosts of the shadow roots round it, the outermost first. */
function pathTo(element: Element): Element[] {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? [...pathTo(root.host), element] : [element];
}

function isBefore(one: Element, other: Element): boolean {
  const [ones, others] = [pathTo(one), pathTo(other)];
  const fork = ones.findIndex((element, depth) => element !== others[depth]);
  if (!ones[fork] || !others[fork]) return ones.length < others.length;
  const position = ones[fork].compareDocumentPosition(others[fork]);
  return (
    ones[fork].getRootNode() === others[fork].getRootNode() &&
    !!(position & Node.DOCUMENT_POSITION_FOLLOWING)
  );
}

/**
 * An element's turn to take a save. Those that have had to wait, for code or for storage, go in the
 * page's order and not in that of the answers.
 */
export class SaveQueue {
  /** Its number among the elements that lead through the same series of saves. */
  twin = 1;

  readonly #waiter: Waiter;
  #series: string | undefined;
  #release: (() => void) | undefined;

  /** `wake` is called when it may be this element's turn. */
  constructor(host: Element, wake: () => void) {
    this.#waiter = { host, line: '', wake };
  }

  get isBehindAnother(): boolean {
    const { host, line } = this.#waiter;
    return (
      waiters.has(this.#waiter) &&
      [...waiters].some((other) => other.line === line && isBefore(other.host, host))
    );
  }

  /** `line` names the elements that may turn out to want the same save. */
  join(line: string): void {
    if (line !== this.#waiter.line) this.leave();
    this.#waiter.line = line;
    if (this.#waiter.host.isConnected) waiters.add(this.#waiter);
  }

  leave(): void {
    if (!waiters.delete(this.#waiter)) return;
    for (const other of waiters) if (other.line === this.#waiter.line) other.wake();
  }

  /** Takes a number in a series, and keeps it for as long as the series is the same. */
  enter(series: string | undefined): void {
    if (series !== this.#series) {
      this.#giveBack();
      this.#series = series;
      this.twin = 1;
    }
    if (!series || !this.#waiter.host.isConnected) return;
    this.#release ??= claim([series, this.twin]);
    for (let number = 1; !this.#release; number++)
      this.#release = claim([series, (this.twin = number)]);
  }

  /** To be called when the element leaves the page. It has its number again if that stays free. */
  disconnect(): void {
    this.leave();
    this.#giveBack();
  }

  #giveBack(): void {
    this.#release?.();
    this.#release = undefined;
  }
}
