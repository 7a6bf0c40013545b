import { quote } from '../../core/values.js';

interface Owner {
  /** A picture has come. */
  onLoad(): void;
  onMissing(message: string): void;
}

/** Fetches a host's pictures. None is asked for with CORS, so any origin will do. */
export class Pictures {
  readonly #owner: Owner;
  readonly #asked = new Map<string, HTMLImageElement>();
  readonly #loaded = new WeakSet<HTMLImageElement>();
  readonly #reported = new Set<string>();

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  /** `undefined` until it has come. */
  get(src: string): HTMLImageElement | undefined {
    const picture = this.#asked.get(src);
    return picture && this.#loaded.has(picture) ? picture : undefined;
  }

  /** Fetches those that are new, and lets go of any others. */
  keep(wanted: string[]): void {
    for (const src of this.#asked.keys()) if (!wanted.includes(src)) this.#asked.delete(src);
    for (const src of wanted) if (!this.#asked.has(src)) this.#fetch(src);
  }

  /** Asks again for those that did not come. The host is not told a second time. */
  readonly retry = (): void => {
    for (const src of this.#asked.keys())
      if (this.#reported.has(src) && !this.get(src)) this.#fetch(src);
  };

  #fetch(src: string): void {
    const picture = new Image();
    this.#asked.set(src, picture);
    picture.onload = () => {
      this.#loaded.add(picture);
      this.#owner.onLoad();
    };
    picture.onerror = () => {
      if (this.#asked.get(src) !== picture || this.#reported.has(src)) return;
      this.#reported.add(src);
      // The end of a long address is what tells one picture from another.
      const address = /^data:/i.test(src) ? quote(src) : JSON.stringify(src.slice(-300));
      this.#owner.onMissing(`The picture ${address} did not load.`);
    };
    picture.src = src;
  }
}
