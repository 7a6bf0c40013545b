import { messageOf, quote } from '../core/values.js';
import { flag, plainWord } from '../core/option.js';
import { canonicalTag } from '../languages/tags.js';
import { ADDRESS_CHECKS } from './addresses.js';
import type { Catalogue } from './catalogue.js';
import { readOrigin, type AllowedOrigins } from './origins.js';
import { nearMissOf, parametersOf } from './parameters.js';
import { readStyleValue } from './style-values.js';

/** Those that a shared link leaves out: it must not sign anyone in as this player. */
const PRIVATE = ['parent', 'player-token'];

/** What the page's URL asks for. A parameter with a problem is left out. */
export class EmbedRequest {
  /** Absent if the URL names no game or menu of ours. */
  readonly tag: string | undefined;
  readonly attributes = new Map<string, string>();
  /** The attributes of each widget that is to stand beside the game. */
  readonly widgets = new Map<string, Map<string, string>>();
  readonly styles = new Map<string, string>();
  readonly problems: string[] = [];
  /** Those that were taken, for a link that opens the same game for others. */
  readonly publicParameters = new URLSearchParams();
  lang: string | undefined;
  parent: string | undefined;

  readonly #catalogue: Catalogue;
  readonly #allowed: AllowedOrigins;

  constructor(page: URL, catalogue: Catalogue, allowed: AllowedOrigins) {
    this.#catalogue = catalogue;
    this.#allowed = allowed;
    const named = parametersOf(page);
    this.tag = this.#readTag(named.find(([name]) => name === 'tag')?.[1]);
    const seen = new Set<string>();
    for (const [name, value] of named) {
      try {
        if (!this.#isOurs(name)) continue;
        if (seen.has(name)) throw Error('it is given more than once');
        seen.add(name);
        if (name !== 'tag') this.#read(name, value);
        if (!PRIVATE.includes(name)) this.publicParameters.append(name, value);
      } catch (error) {
        this.problems.push(`The parameter ${quote(name)} is ignored: ${messageOf(error)}.`);
      }
    }
  }

  /** `false` for a tracker's parameter or the like. Throws for one that was meant for this page. */
  #isOurs(name: string): boolean {
    const { attributes, cssProperties } = this.#catalogue;
    const widgets = this.#tags(true);
    const known = ['tag', 'parent', 'lang', ...widgets, ...Object.values(attributes).flat()];
    // The game reads these from the address itself.
    if (name === 'arcade-challenge' || name === 'arcade-invite') return false;
    if (known.includes(name) || name.startsWith('arcade-')) return true;
    if (widgets.includes(name.split('.')[0])) return true;
    const styles = cssProperties.map((property) => property.slice(2));
    const meant =
      nearMissOf(name, [...known, ...styles]) ?? styles.find((one) => one === `arcade-${name}`);
    if (meant) throw Error(`it may be meant as ${quote(meant)}`);
    return false;
  }

  /** A widget is an element that follows a game. */
  #tags(areWidgets: boolean): string[] {
    const { attributes } = this.#catalogue;
    return Object.keys(attributes).filter((tag) => attributes[tag].includes('for') === areWidgets);
  }

  #readTag(written = ''): string | undefined {
    const tag = plainWord(written);
    const games = this.#tags(false);
    if (games.includes(tag)) return tag;
    const problem = tag ? `The tag ${quote(written)} is unknown` : 'The parameter "tag" is missing';
    this.problems.push(
      this.#tags(true).includes(tag)
        ? `<${tag}> needs a game to stand beside, as in ?tag=${games[0]}&${tag}.`
        : `${problem}: the tags are ${games.join(', ')}.`,
    );
    return undefined;
  }

  #read(name: string, value: string): void {
    const [widget, ...attribute] = name.split('.');
    if (name === 'parent') this.parent = readOrigin(value);
    else if (name === 'lang') this.lang = readLanguage(value);
    else if (name.startsWith('arcade-')) this.#readStyle(`--${name}`, value);
    else if (this.#tags(true).includes(widget))
      this.#readWidget(widget, attribute.join('.'), value);
    else if (this.tag) this.attributes.set(name, this.#checked(this.tag, name, value));
  }

  #readStyle(property: string, value: string): void {
    const known = this.#catalogue.cssProperties;
    if (!known.some((one) => RegExp(`^${one.replace(/<\w+>/, '\\d+')}$`).test(property)))
      throw Error(`the CSS properties are ${known.map((one) => one.slice(2)).join(', ')}`);
    this.styles.set(property, readStyleValue(property, value));
  }

  #readWidget(tag: string, name: string, value: string): void {
    const attributes = this.widgets.get(tag) ?? new Map<string, string>();
    if (name === 'for') throw Error('a widget here always follows the game');
    if (name) attributes.set(name, this.#checked(tag, name, value));
    else if (flag.parse(value) === undefined) throw Error(`it must be ${flag.allowed}`);
    if (name || flag.parse(value)) this.widgets.set(tag, attributes);
  }

  #checked(tag: string, name: string, value: string): string {
    if (!this.#catalogue.attributes[tag].includes(name))
      throw Error(`<${tag}> has no such attribute`);
    const warn = (problem: string): number =>
      this.problems.push(`In the parameter ${quote(name)}, ${problem}.`);
    return ADDRESS_CHECKS[name]?.(value, this.#allowed, warn) ?? value;
  }
}

function readLanguage(written: string): string {
  const tag = canonicalTag(written);
  if (!tag) throw Error('it must be a language tag, such as de or pt-BR');
  return tag;
}
