import { plainWord, type Option } from '../../core/option.js';
import { gameEntries } from '../../runtime/registry.js';
import type { GameTag } from '../game-tag.js';
import { GameLink, type Passed } from './game-link.js';
import { listings } from './generated-listings.js';
import type { Listing } from './listing.js';
import { Mode } from './mode.js';

/** Marks a game that the menu made, so that a copy of the page does not take it for the host's. */
const MADE = 'data-made-by-menu';

/** The `games` attribute: ids or tags, in the order in which to offer them. */
export const gamesOption: Option<Listing[], string | string[]> = {
  kind: 'text',
  default: listings.filter(({ isOptIn }) => !isOptIn),
  allowed: `any of ${listings.map(({ id }) => id).join(', ')}`,
  parse(input) {
    const names = plainWord(Array.isArray(input) ? input.join() : input).match(/[^\s,;]+/g) ?? [];
    const found = names.map((name) => listings.find(({ id, tag }) => name === id || name === tag));
    return found.length > 0 && found.every((listing) => listing !== undefined)
      ? [...new Set(found)]
      : undefined;
  },
};

/** A child is a game by what it is, whatever its tag. One of ours is known by its tag before it has loaded. */
function listingOf(child: Element): Listing | undefined {
  const entry = gameEntries.get(child);
  const ours = listings.find(({ id, tag }) => (entry ? id === entry.id : tag === child.localName));
  if (ours || !entry) return ours;
  const { card, id, title, optionNames: options } = entry;
  return { ...card, id, tag: child.localName, title, options };
}

/** The modes on offer: the host's own children if it has any, else games of the catalogue. */
export class Roster {
  modes: Mode[] = [];

  readonly #menu: HTMLElement;
  readonly #onMenu: () => void;
  readonly #onDefined: () => void;
  /** The modes whose elements the menu makes itself. */
  readonly #own = new Map(listings.map((listing) => [listing, new Mode(listing)]));
  readonly #links = new Map<GameTag, GameLink>();

  /** `onDefined` is called when a child's tag is defined, which may have made it a game. */
  constructor(menu: HTMLElement, onMenu: () => void, onDefined: () => void) {
    this.#menu = menu;
    this.#onMenu = onMenu;
    this.#onDefined = onDefined;
  }

  /** Looks at the children again, and answers whether the modes are other than they were. */
  gather(wanted: Listing[]): boolean {
    const before = this.modes;
    const given = ([...this.#menu.children] as GameTag[]).flatMap(
      (child) => this.#hostsMode(child) ?? [],
    );
    this.modes = given.length > 0 ? given : wanted.map((listing) => this.#own.get(listing)!);

    for (const mode of before.filter((old) => !this.modes.includes(old) && old.element)) {
      this.#links.get(mode.element!)?.release();
      this.#links.delete(mode.element!);
      if (!mode.isHosts) mode.element!.remove();
      mode.element = undefined;
    }
    // A page that is morphed into the server's markup loses the games that the menu made.
    for (const { element, isHosts } of this.modes)
      if (!isHosts && element && !element.parentNode) this.#menu.append(element);
    return (
      before.length !== this.modes.length ||
      before.some((mode, index) => mode !== this.modes[index])
    );
  }

  /** Whether a child may yet turn out to be a game. */
  get hasUnknownChild(): boolean {
    return [...this.#menu.children].some(
      (child) => !child.slot && !child.matches(':defined') && !listingOf(child),
    );
  }

  /** A mode's element, which is made if it has none. */
  elementOf(mode: Mode): GameTag {
    if (!mode.element) {
      mode.element = document.createElement(mode.listing.tag) as GameTag;
      mode.element.toggleAttribute(MADE);
      this.#menu.append(mode.element);
    }
    return mode.element;
  }

  /** Passes the menu's settings on to every game that exists. */
  pass(label: string, passedTo: (mode: Mode) => Passed): void {
    for (const mode of this.modes) {
      const { element } = mode;
      if (!element) continue;
      if (!this.#links.has(element)) this.#links.set(element, new GameLink(element, this.#onMenu));
      this.#links.get(element)!.update(label, passedTo(mode));
    }
  }

  mute(muted: boolean): void {
    for (const { element } of this.modes) if (element) element.muted = muted;
  }

  #hostsMode(child: GameTag): Mode | undefined {
    const known = this.modes.find(({ element }) => element === child);
    if (known) return known.isHosts ? known : undefined;
    if (child.hasAttribute(MADE)) return void child.remove();
    const listing = listingOf(child);
    const { localName } = child;
    if (!listing && localName.includes('-') && !customElements.get(localName))
      void customElements.whenDefined(localName).then(this.#onDefined);
    return listing && new Mode(listing, child);
  }
}
