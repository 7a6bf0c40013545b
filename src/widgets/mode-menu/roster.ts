import { plainWord, type Option } from '../../core/option.js';
import type { CardStrings } from '../../shell/card.js';
import { languageOf, type Language } from '../../shell/language.js';
import type { PublicGame } from '../public-game.js';
import { Adoption } from './adoption.js';
import { listings } from './generated-listings.js';
import type { Listing } from './listing.js';
import { Mode } from './mode.js';

/** The `games` attribute: ids or tags, in the order in which to offer them. */
export const gamesOption: Option<Listing[]> = {
  default: listings,
  allowed: `any of ${listings.map(({ id }) => id).join(', ')}`,
  parse(input) {
    const names = plainWord(Array.isArray(input) ? input.join() : input).match(/[^\s,;]+/g) ?? [];
    const found = names.map((name) => listings.find(({ id, tag }) => name === id || name === tag));
    return found.length > 0 && found.every((listing) => listing !== undefined)
      ? [...new Set(found)]
      : undefined;
  },
};

/** The modes on offer: the host's own children if it has any, else games of the catalogue. */
export class Roster {
  modes: Mode[] = [];

  readonly #menu: HTMLElement;
  readonly #onMenu: () => void;
  /** The modes whose elements the menu makes itself. */
  readonly #own = new Map(listings.map((listing) => [listing, new Mode(listing)]));
  readonly #adoptions = new Map<PublicGame, Adoption>();
  #cards: Promise<unknown> | undefined;
  #language = 'en';
  #translated = new Map<Listing, CardStrings>();

  constructor(menu: HTMLElement, onMenu: () => void) {
    this.#menu = menu;
    this.#onMenu = onMenu;
  }

  /** Looks at the children again, and answers whether the modes are other than they were. */
  gather(wanted: Listing[]): boolean {
    const made = [...this.#own.values()].map(({ element }) => element);
    const given = ([...this.#menu.children] as PublicGame[]).flatMap((child) => {
      const listing = listings.find(({ tag }) => tag === child.localName);
      if (!listing || made.includes(child)) return [];
      return this.modes.find(({ element }) => element === child) ?? new Mode(listing, child);
    });
    const before = this.modes;
    this.modes = given.length > 0 ? given : wanted.map((listing) => this.#own.get(listing)!);

    for (const mode of before.filter((old) => !this.modes.includes(old) && old.element)) {
      this.#adoptions.get(mode.element!)?.release();
      this.#adoptions.delete(mode.element!);
      if (made.includes(mode.element)) mode.element!.remove();
      mode.element = undefined;
    }
    return (
      before.length !== this.modes.length ||
      before.some((mode, index) => mode !== this.modes[index])
    );
  }

  /** Passes the menu's settings on to every game that exists. */
  pass(...settings: Parameters<Adoption['update']>): void {
    for (const { element } of this.modes) {
      if (!element) continue;
      if (!this.#adoptions.has(element))
        this.#adoptions.set(element, new Adoption(element, this.#onMenu));
      this.#adoptions.get(element)!.update(...settings);
    }
  }

  mute(muted: boolean): void {
    for (const { element } of this.modes) if (element) element.muted = muted;
  }

  stringsOf({ listing }: Mode): CardStrings {
    return this.#translated.get(listing) ?? listing.card.strings;
  }

  /** Fetches the cards' texts when the language changes. */
  translate(tag: string, onDone: () => void): Promise<unknown> | undefined {
    const language = languageOf(tag) as Language;
    if (language === this.#language) return this.#cards;
    const translated = (this.#translated = new Map());
    this.#language = language;
    const fetches = listings.map(async (listing) =>
      translated.set(listing, (await listing.locales[language]?.())?.card),
    );
    return (this.#cards = Promise.allSettled(fetches).then(onDone));
  }
}
