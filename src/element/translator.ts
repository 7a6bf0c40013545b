import type { ReactiveElement } from 'lit';
import { added } from '../languages/added.js';
import { builtIn } from '../languages/built-in.js';
import type { Language, Plural, Strings } from '../languages/table.js';
import { canonicalTag, languageOf } from '../languages/tags.js';
import { whileConnected } from './connection.js';
import type { Fetcher } from './fetcher.js';
import type { Blanks, Text } from './text.js';

type Host = ReactiveElement & { strings: Strings };

/** Follows the `lang` that an element inherits, and gives its texts and numbers in that language. */
export class Translator {
  readonly text: Text;

  readonly #host: Host;
  readonly #fetcher: Fetcher;
  /** The prefix by which a table can name a key of this element alone. */
  readonly #scope: string;
  readonly #english: Strings;
  #tag = 'en';
  #builtIn: Language | undefined;
  #added: Language[] = [];
  #numbers: Intl.NumberFormat | undefined;

  constructor(host: Host, fetcher: Fetcher, scope: string, english: Strings) {
    this.#host = host;
    this.#fetcher = fetcher;
    this.#scope = scope;
    this.#english = english;
    this.text = this.#textWith(english);
    whileConnected(host, (signal) => {
      const follow = (): void => this.#use(this.#inheritedTag(observer));
      const observer = new MutationObserver(follow);
      added.listeners.add(follow);
      signal.addEventListener('abort', () => {
        observer.disconnect();
        added.listeners.delete(follow);
      });
      follow();
    });
  }

  /** The language that most of the texts are really in, and its direction. */
  get written(): { lang: string; dir: string } {
    const keys = this.#tag === 'en' ? [] : Object.keys(this.#english);
    const isTranslated = keys.filter((key) => this.#find(key)).length > keys.length / 2;
    const isRtl = isTranslated && this.#find('direction') === 'rtl';
    return { lang: isTranslated ? this.#tag : 'en', dir: isRtl ? 'rtl' : 'ltr' };
  }

  #textWith(english: Strings): Text {
    const text = (key: string, blanks: Blanks = {}): string => {
      const found = this.#find(key);
      const entry = found ?? english[key] ?? key;
      const form =
        typeof entry === 'object' ? formOf(entry, blanks, found ? this.#tag : 'en') : entry;
      return String(form).replace(/{(\w+)}/g, (blank, name: string) => {
        const value = blanks[name] ?? blank;
        return typeof value === 'number' ? number(value) : value;
      });
    };
    const number = (value: number): string => this.#format(value);
    const more = { number, with: (table: Strings) => this.#textWith({ ...english, ...table }) };
    return Object.defineProperty(Object.assign(text, more), 'tag', {
      get: () => this.#tag,
    }) as Text;
  }

  #format(value: number): string {
    // A page's first formatter takes a slow phone over 100 ms, and most numbers can do without it.
    const isPlain = /^en(-US|-GB)?$/.test(this.#tag) || value < 1000;
    if (isPlain && /^\d+$/.test(`${value}`)) return `${value}`.replace(/\B(?=(\d{3})+$)/g, ',');
    // The boards' digits are Western, and one screen should not mix two kinds.
    this.#numbers ??= new Intl.NumberFormat(this.#tag, { numberingSystem: 'latn' });
    return this.#numbers.format(value);
  }

  /** The element's own `strings` come first, then the page's tables, then ours. */
  #find(key: string): Strings[string] {
    for (const table of [this.#host.strings, ...this.#added, this.#builtIn]) {
      const entry = table?.[`${this.#scope}.${key}`] ?? table?.[key];
      if (entry !== undefined && entry !== null) return entry;
    }
    return undefined;
  }

  #inheritedTag(observer: MutationObserver): string {
    let found: string | null | undefined;
    for (
      let node: Element | undefined = this.#host;
      node;
      node = (node.getRootNode() as ShadowRoot).host
    ) {
      observer.observe(node.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
      found ??= node.closest('[lang]')?.getAttribute('lang');
    }
    return canonicalTag(found ?? '') ?? 'en';
  }

  #use(tag: string): void {
    const language = languageOf(tag);
    // A table for the very tag comes before one for its whole language.
    this.#added = [...new Set([tag, language, tag.split('-')[0]])].flatMap((wanted) =>
      added.tables.flatMap(([name, table]) => (canonicalTag(name) === wanted ? [table] : [])),
    );
    this.#host.requestUpdate();
    if (tag === this.#tag) return;
    this.#tag = tag;
    this.#numbers = undefined;
    const apply = (table?: Language): void => {
      if (tag !== this.#tag) return;
      this.#builtIn = table;
      this.#host.requestUpdate();
    };
    const load = builtIn[language];
    if (!load) return apply();
    const options = { isNeededToDraw: true, onFailure: () => apply() };
    void this.#fetcher.fetch(() => load().then((module) => apply(module.default)), options);
  }
}

function formOf(forms: Plural, blanks: Blanks, tag: string): string {
  const values = Array.from(String(forms.other).matchAll(/{(\w+)}/g), ([, name]) => blanks[name]);
  const count = values.find((value) => typeof value === 'number');
  return (count !== undefined && forms[new Intl.PluralRules(tag).select(count)]) || forms.other;
}
