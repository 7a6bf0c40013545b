import { css, html } from 'lit';
import { icon } from '../../element/frame/icon.js';
import { Addon } from '../addon.js';
import type { GameTag } from '../game-tag.js';
import { MENU_ICON } from './icons.js';

/** Where a game shows its way back to the menu. */
const SLOTS = ['actions', 'paused', 'over'];

/** Lists the attributes that the menu has set, so that a copy of the page does not take them for the host's. */
const PASSED = 'data-from-menu';

const buttonStyles = css`
  button {
    width: 100%;
    padding: 0;
  }
  svg {
    width: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linejoin: round;
  }
`;

/** What a menu passes on to each game that has none of its own. */
export interface Passed {
  attributes: Record<string, string | null>;
  tables: Record<'strings' | 'sounds', object>;
}

/** Makes one game part of a menu, through its attributes and slots, and can undo that. */
export class GameLink {
  readonly #game: GameTag;
  readonly #buttons = SLOTS.map((slot) => new Addon(slot, buttonStyles));
  /** What the menu has set. Any other value is the host's own, and stays. */
  readonly #attributes = new Map<string, string>();
  readonly #tables = new Map<string, object>();

  constructor(game: GameTag, onMenu: () => void) {
    this.#game = game;
    for (const name of game.getAttribute(PASSED)?.split(' ') ?? [])
      this.#attributes.set(name, game.getAttribute(name) ?? '');
    for (const { element } of this.#buttons) element.onclick = onMenu;
  }

  update(label: string, { attributes, tables }: Passed): void {
    for (const button of this.#buttons) {
      const content =
        button.element.slot === 'actions'
          ? html`<button type="button" title=${label} aria-label=${label}>
              ${icon(MENU_ICON)}
            </button>`
          : html`<button type="button">${label}</button>`;
      button.showIn(this.#game, content);
    }
    this.#passAttributes(attributes);
    this.#passTables(tables);
  }

  release(): void {
    this.#passAttributes(
      Object.fromEntries([...this.#attributes.keys()].map((name) => [name, null])),
    );
    this.#passTables({ strings: {}, sounds: {} });
    for (const { element } of this.#buttons) element.remove();
  }

  #passAttributes(attributes: Passed['attributes']): void {
    const passed = this.#attributes;
    for (const [name, value] of Object.entries(attributes)) {
      const present = this.#game.getAttribute(name);
      const isHosts = present !== null && present !== passed.get(name);
      if (isHosts || value === null) passed.delete(name);
      else passed.set(name, value);
      if (!isHosts) this.#setAttribute(name, value);
    }
    this.#setAttribute(PASSED, [...passed.keys()].join(' ') || null);
  }

  #passTables(tables: Passed['tables']): void {
    for (const [name, table] of Object.entries(tables)) {
      const present = this.#game[name as keyof typeof tables];
      if (present !== this.#tables.get(name) && Object.keys(present ?? {}).length > 0) continue;
      this.#tables.set(name, table);
      Object.assign(this.#game, { [name]: table });
    }
  }

  #setAttribute(name: string, value: string | null): void {
    if (value === null) this.#game.removeAttribute(name);
    else if (value !== this.#game.getAttribute(name)) this.#game.setAttribute(name, value);
  }
}
