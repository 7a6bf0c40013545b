import { css, render } from 'lit';
import { adoptStyles } from '../../shell/view/adopt-styles.js';
import { icon } from '../../shell/view/icon.js';
import type { PublicGame } from '../public-game.js';
import { MENU_ICON } from './icons.js';

/** Where a game shows its way back to the menu. */
const SLOTS = ['actions', 'paused', 'over'];

// The colours come down from the game that the button is slotted into.
const buttonStyles = css`
  button {
    display: flex;
    align-items: center;
    justify-content: center;
    width: 100%;
    height: 44px;
    padding: 0;
    border: 1px solid transparent;
    border-radius: var(--small-radius);
    background: var(--wash);
    color: var(--ink);
    font: 600 14px / 1 var(--arcade-font, sans-serif);
    font-family: inherit;
    cursor: pointer;
  }
  button:focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  svg {
    width: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linejoin: round;
  }
`;

/** A button in a shadow root of its own, as the page's styles would reach a plain one. */
function createMenuButton(
  slot: string,
  onPress: () => void,
): [holder: HTMLElement, button: HTMLElement] {
  const holder = Object.assign(document.createElement('div'), { slot, onclick: onPress });
  const button = Object.assign(document.createElement('button'), { type: 'button' });
  const root = holder.attachShadow({ mode: 'open', delegatesFocus: true });
  holder.style.cssText =
    'all:unset;display:block;flex:1 1 44px;width:auto;min-width:min(44px,9cqw);box-sizing:border-box';
  root.append(button);
  return [holder, button];
}

/** Makes one game part of a menu, through its attributes and slots, and can undo that. */
export class Adoption {
  readonly #game: PublicGame;
  readonly #buttons: [holder: HTMLElement, button: HTMLElement][];
  /** What the menu has set. Any other value is the host's own, and stays. */
  readonly #passed = new Map<string, unknown>();

  constructor(game: PublicGame, onMenu: () => void) {
    this.#game = game;
    this.#buttons = SLOTS.map((slot) => createMenuButton(slot, onMenu));
    render(icon(MENU_ICON), this.#buttons[0][1]);
    game.append(...this.#buttons.map(([holder]) => holder));
  }

  update(
    label: string,
    attributes: Record<string, string | null>,
    tables: Record<'strings' | 'sounds', object>,
  ): void {
    const game = this.#game;
    const passed = this.#passed;
    for (const [holder, button] of this.#buttons) {
      adoptStyles(holder.shadowRoot!, buttonStyles);
      if (holder.slot === 'actions') button.title = button.ariaLabel = label;
      else button.textContent = label;
    }
    for (const [name, value] of Object.entries(attributes)) {
      const present = game.getAttribute(name);
      if (present !== (passed.get(name) ?? null) || present === value) continue;
      passed.set(name, value);
      if (value === null) game.removeAttribute(name);
      else game.setAttribute(name, value);
    }
    for (const [name, table] of Object.entries(tables)) {
      const present = game[name as keyof typeof tables];
      if (present !== passed.get(name) && Object.keys(present ?? {}).length > 0) continue;
      passed.set(name, table);
      Object.assign(game, { [name]: table });
    }
  }

  release(): void {
    this.update(
      '',
      Object.fromEntries(
        ['sound', 'theme', 'keys', 'save-key', 'no-save'].map((name) => [name, null]),
      ),
      { strings: {}, sounds: {} },
    );
    for (const [holder] of this.#buttons) holder.remove();
  }
}
