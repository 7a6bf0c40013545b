import type { ReactiveController, ReactiveElement } from 'lit';

/** The languages that come with the library, beside English. */
export type Language = 'zh-Hans' | 'zh-Hant' | 'ja' | 'de';

/** A translation has every key of the English table, or it does not compile. */
export type Translation<English> = Record<keyof English, string>;

export type Locales<Key extends string> = Record<
  Language,
  () => Promise<{ default: Record<Key, string> }>
>;

export type Blanks = Record<string, string | number>;

export interface Texts<Key extends string> {
  /** The prefix by which a host's `strings` can name a key of this element alone. */
  scope: string;
  english: Record<Key, string>;
  locales: Locales<Key>;
}

interface LanguageHost extends ReactiveElement {
  strings: Partial<Record<string, string>>;
  load<Module>(fetching: Promise<Module>): Promise<Module>;
}

export function languageOf(tag: string): string {
  const base = tag.split('-')[0].toLowerCase();
  if (base !== 'zh') return base;
  return /-(hant|tw|hk|mo)/i.test(tag) && !/-hans/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
}

/** Follows the `lang` that an element inherits, and gives its texts and numbers in that language. */
export class LanguageController<Key extends string> implements ReactiveController {
  /** The page's language tag, for `Intl`. */
  tag = 'en';
  /** The language that the texts are in: the page's, if there is a table for it. */
  spoken = 'en';
  fetching: Promise<unknown> | undefined;
  readonly texts: Texts<Key>;

  readonly #host: LanguageHost;
  readonly #observer = new MutationObserver(() => this.hostConnected());
  #table: Record<Key, string>;
  #numbers: Intl.NumberFormat | undefined;

  constructor(host: LanguageHost, texts: Texts<Key>) {
    this.#host = host;
    this.texts = texts;
    this.#table = texts.english;
    host.addController(this);
  }

  /** A text by its key, with each `{name}` filled in. */
  readonly text = (key: Key, blanks?: Blanks): string => {
    const { strings } = this.#host;
    const text = String(
      strings?.[`${this.texts.scope}.${key}`] ?? strings?.[key] ?? this.#table[key],
    );
    return text.replace(/{(\w+)}/g, (blank, name: string) => {
      const value = blanks?.[name] ?? blank;
      return typeof value === 'number' ? this.number(value) : value;
    });
  };

  number(value: number): string {
    return (this.#numbers ??= new Intl.NumberFormat(this.tag)).format(value);
  }

  hostConnected(): void {
    let found: string | null | undefined;
    for (
      let node: Element | undefined = this.#host;
      node;
      node = (node.getRootNode() as ShadowRoot).host
    ) {
      this.#observer.observe(node.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
      found ??= node.closest('[lang]')?.getAttribute('lang');
    }
    try {
      this.#use(Intl.getCanonicalLocales(found!.trim().replaceAll('_', '-'))[0]);
    } catch {
      this.#use('en');
    }
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  #use(tag: string): void {
    if (tag === this.tag) return;
    this.tag = tag;
    this.#numbers = undefined;
    const { english, locales } = this.texts;
    const apply = (table: Record<Key, string>): void => {
      if (tag !== this.tag) return;
      this.#table = table;
      this.spoken = table === english ? 'en' : tag;
      this.#host.requestUpdate();
    };
    const fetch = locales[languageOf(tag) as Language];
    if (fetch) {
      this.fetching = this.#host.load(fetch()).then(
        (locale) => apply(locale.default),
        () => apply(english),
      );
    } else {
      apply(english);
    }
  }
}
