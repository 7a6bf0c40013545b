import { create } from '../dom.js';
import { frameOnThisPage, listenToFrame } from './frame.js';
import { cssOf } from './snippet.js';

/** Touches only what differs, so that a game in progress goes on where it can. */
export function applyAttributes(element, before, now) {
  for (const name of Object.keys(before)) if (!(name in now)) element.removeAttribute(name);
  for (const [name, value] of Object.entries(now))
    if (value !== before[name]) element.setAttribute(name, value === true ? '' : value);
}

/** Shows an embed as it will be when pasted, but that it saves nothing. */
export class Preview {
  #stage;
  #holder = create('div', {});
  /** By tag, each element on show and the attributes that it was given. */
  #shown = new Map();
  #listening = new AbortController();

  constructor(stage) {
    this.#stage = stage;
    stage.append(this.#holder);
  }

  show(embed, format) {
    if (format === 'iframe') return this.#draw([frameOnThisPage(embed)], {});
    const [game, ...widgets] = embed.elements;
    const unsaved = { ...game, attributes: { ...game.attributes, 'no-save': true } };
    this.#draw([unsaved, ...widgets], embed.outerStyles);
  }

  clear() {
    this.#listening.abort();
    this.#shown.clear();
    this.#holder.replaceChildren();
  }

  #draw(elements, outerStyles) {
    const [first] = elements;
    const known = this.#shown.get(first.tag);
    // A frame that was led to another address would add to the page's history.
    if (!known || known.attributes.src !== first.attributes.src) this.clear();
    this.#holder.style.cssText = cssOf(outerStyles);
    for (const [tag, { element }] of this.#shown) {
      if (elements.some((wanted) => wanted.tag === tag)) continue;
      element.remove();
      this.#shown.delete(tag);
    }
    elements.forEach(({ tag, attributes, styles }, place) => {
      const { element = this.#make(tag), attributes: before = {} } = this.#shown.get(tag) ?? {};
      applyAttributes(element, before, attributes);
      element.style.cssText = cssOf(styles);
      if (!element.isConnected) this.#holder.insertBefore(element, this.#holder.children[place]);
      this.#shown.set(tag, { element, attributes });
    });
  }

  /** A frame's events come out of the stage as an element's do. */
  #make(tag) {
    const element = document.createElement(tag);
    if (tag !== 'iframe') return element;
    const pass = ({ type, detail }) => this.#stage.dispatchEvent(new CustomEvent(type, { detail }));
    this.#listening = new AbortController();
    listenToFrame(element, pass, this.#listening.signal);
    return element;
  }
}
