import { quote } from '../core/values.js';

/** An origin as a person writes it. Throws for anything wider or narrower, such as `*` or a page. */
export function readOrigin(written: string): string {
  const text = written.trim();
  if (/^https?:\/\/[^\s/\\?#@*;,'"]+\/?$/i.test(text) && URL.canParse(text))
    return new URL(text).origin;
  throw Error('it must be an origin, such as https://example.com');
}

/** Whether an address is on the site that frames this page, which can show the player any link as it is. */
export function isOfFramingPage(address: string): boolean {
  if (parent === window) return false;
  // Firefox tells only where the frame was loaded from.
  const sites = [...(location.ancestorOrigins ?? []), document.referrer];
  const { origin } = new URL(address);
  return sites.some((site) => URL.canParse(site) && new URL(site).origin === origin);
}

/** The places that a parameter may point to. */
export class AllowedOrigins {
  readonly #page: URL;
  readonly #origins: string[];

  constructor(page: URL, listed: string[]) {
    this.#page = page;
    this.#origins = [page.origin, ...listed];
  }

  /** Gives the address in full, so that what was checked is what is used. */
  check(written: string): string {
    if (!URL.canParse(written, this.#page)) throw Error(`${quote(written)} is not a URL`);
    const { protocol, origin, href } = new URL(written, this.#page);
    if (!/^https?:$/.test(protocol)) throw Error(`${quote(written)} is not an http or https URL`);
    if (this.#origins.includes(origin)) return href;
    throw Error(
      `${origin} is neither this page's origin nor listed in its arcade-origins. To allow it, add it to that <meta> tag in your copy of embed.html`,
    );
  }

  /** Has the browser hold the page to the same list, which also stops a redirect that leads off it. */
  enforce(page: Document): void {
    const sources = this.#origins.join(' ');
    const policy = page.createElement('meta');
    policy.httpEquiv = 'Content-Security-Policy';
    // Our own art comes as data and blobs.
    policy.content = `img-src ${sources} data: blob:; connect-src ${sources}`;
    page.head.append(policy);
  }
}
