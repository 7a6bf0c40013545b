import { snippetOf } from './snippet.js';

const GAME_ID = 'game';
const SHARED_WITH_BOARD = ['theme', 'lang', 'style'];

/** Whether text, as a CSS value, neither adds a declaration nor swallows the next one. */
function isOneValue(text) {
  const { style } = document.createElement('div');
  style.cssText = `--typed: ${text}; --next: 0`;
  return text.trim() !== '' && [...style].join() === '--typed,--next';
}

/** The theme whose text reads on a colour such as `#14213d`. */
function themeFor(colour) {
  const [red, green, blue] = colour.match(/\w\w/g).map((pair) => parseInt(pair, 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue < 128 ? 'dark' : 'light';
}

/** One embed in the making: its live elements in `preview`, and the snippet that gives the same. */
export class Embed {
  #game;
  #board = document.createElement('score-board');
  #attributes = {};
  #styles = new Map();
  #isClassic = false;
  /** The theme that the user chose, and failing that the one that suits their background. */
  #themes = { chosen: '', suited: '' };

  constructor(tag, preview) {
    this.#game = Object.assign(document.createElement(tag), { id: GAME_ID });
    // Trying settings out must not leave a save for each of them.
    this.#game.toggleAttribute('no-save', true);
    this.#board.setAttribute('for', GAME_ID);
    preview.replaceChildren(this.#game);
  }

  /** Empty text and `false` remove the attribute. */
  setAttribute(name, value) {
    if (name === 'theme') {
      this.#themes.chosen = value;
      value ||= this.#themes.suited;
    }
    if (value) this.#attributes[name] = value;
    else delete this.#attributes[name];
    if (name === 'no-save') return;
    const elements = SHARED_WITH_BOARD.includes(name) ? [this.#game, this.#board] : [this.#game];
    for (const element of elements) {
      if (value) element.setAttribute(name, value === true ? '' : value);
      else element.removeAttribute(name);
    }
  }

  setStyle(name, value) {
    if (name === '--arcade-background') {
      this.#themes.suited = value && themeFor(value);
      this.setAttribute('theme', this.#themes.chosen);
    }
    if (name === '--arcade-radius') value = value.replace(/^\s*[\d.]+(?=\s*$)/, '$&px');
    if (isOneValue(value)) this.#styles.set(name, `${name}: ${value.trim()}`);
    else this.#styles.delete(name);
    this.setAttribute('style', [...this.#styles.values()].join('; '));
  }

  setExtra(name, isOn) {
    if (name === 'classic') this.#isClassic = isOn;
    else if (isOn) this.#game.after(this.#board);
    else this.#board.remove();
  }

  get snippet() {
    const game = { tag: this.#game.localName, attributes: this.#attributes };
    const shared = Object.entries(this.#attributes).filter(([name]) =>
      SHARED_WITH_BOARD.includes(name),
    );
    const elements = this.#board.isConnected
      ? [
          { ...game, attributes: { id: GAME_ID, ...game.attributes } },
          { tag: 'score-board', attributes: { for: GAME_ID, ...Object.fromEntries(shared) } },
        ]
      : [game];
    return snippetOf(elements, { isClassic: this.#isClassic });
  }
}
