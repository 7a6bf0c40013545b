import type { GameForm } from '../../src/desk/game-forms.js';

/** A game's tag as the desk shows it. It has no server and saves nothing, so it ranks nothing. */
export interface Shown {
  game: GameForm;
  options: Record<string, unknown>;
  attributes?: Record<string, string>;
  styles?: Record<string, string>;
}

export function attributeText(value: unknown): string | undefined {
  if (value === null || value === undefined || value === false) return undefined;
  return value === true ? '' : typeof value === 'object' ? JSON.stringify(value) : String(value);
}

export function gameElement(
  tag: string,
  attributes: Record<string, string | undefined> = {},
): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries({ sound: 'none', ...attributes, 'no-save': '' }))
    if (value !== undefined) element.setAttribute(name, value);
  return element;
}

/** Makes a new game only when its rules or attributes change, so that a colour does not end one. */
class Preview extends HTMLElement {
  #key = '';

  set shown({ game, options, attributes, styles = {} }: Shown) {
    const rules = Object.entries(options).map(([name, value]) => [
      game.options.find((option) => option.name === name)?.attribute ?? name,
      attributeText(value),
    ]);
    const all = { ...attributes, ...Object.fromEntries(rules), keys: 'focus' } as Record<
      string,
      string
    >;
    const key = JSON.stringify([game.tag, all]);
    if (key !== this.#key) this.replaceChildren(gameElement(game.tag!, all));
    this.#key = key;
    this.style.cssText = '';
    for (const [name, value] of Object.entries(styles)) this.style.setProperty(name, value);
  }
}

customElements.define('desk-preview', Preview);
