import { css, render, type CSSResult } from 'lit';
import { adoptStyles } from '../element/styles/adopt-styles.js';

/** No element is defined under this name. It only tells what we put into a page from what the host did. */
const TAG = 'arcade-addon';

// The colours come down from the game that it is slotted into.
const addonStyles = css`
  button {
    display: flex;
    align-items: center;
    justify-content: center;
    box-sizing: border-box;
    height: 44px;
    border: 1px solid transparent;
    border-radius: var(--small-radius);
    background: var(--wash);
    color: var(--ink);
    font: 600 14px / 1 var(--arcade-font, sans-serif);
    font-family: inherit;
    cursor: pointer;
  }
  :focus-visible,
  :host([data-steered]) button:focus {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
`;

/** Something that a widget puts into a game's slot. It has a shadow root, to keep the page's styles off. */
export class Addon {
  readonly element = document.createElement(TAG);

  readonly #root = this.element.attachShadow({ mode: 'open', delegatesFocus: true });
  readonly #styles: CSSResult;

  constructor(slot: string, styles: CSSResult) {
    this.#styles = styles;
    this.element.slot = slot;
    this.element.style.cssText =
      'all:unset;display:block;flex:1 1 44px;width:auto;min-width:min(44px,9cqw);box-sizing:border-box';
  }

  showIn(game: Element, content: unknown): void {
    // A page that was restored from a snapshot has lifeless copies of the ones that it had.
    for (const copy of game.querySelectorAll(`:scope > ${TAG}`))
      if (!copy.shadowRoot) copy.remove();
    if (this.element.parentNode !== game) game.append(this.element);
    adoptStyles(this.#root, addonStyles, this.#styles);
    render(content, this.#root);
  }
}
