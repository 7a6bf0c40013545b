import type { ReactiveElement } from 'lit';

/** Code that an element fetches when it first needs it, and is redrawn with when it has come. */
export class OnDemand<Module> {
  /** Absent until it has come. */
  module: Module | undefined;
  /** Settles once it has come or failed to. Absent until it is asked for. */
  fetching: Promise<Module | undefined> | undefined;

  readonly #host: ReactiveElement;
  readonly #fetch: () => Promise<Module>;

  constructor(host: ReactiveElement, fetch: () => Promise<Module>) {
    this.#host = host;
    this.#fetch = fetch;
  }

  load(): Promise<Module | undefined> {
    return (this.fetching ??= this.#fetch().then(
      (module) => {
        this.#host.requestUpdate();
        return (this.module = module);
      },
      // The host has been told by then, and play goes on without it.
      () => undefined,
    ));
  }
}
