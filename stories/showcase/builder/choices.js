import { isDaily } from './details.js';
import { FORMATS } from './formats.js';
import { GOALS } from './goals.js';
import { GAME_TAGS, SETTINGS } from './settings.js';

const OUTLINE = { goal: Object.keys(GOALS), game: GAME_TAGS, format: Object.keys(FORMATS) };
const SETTING_KEYS = Object.values(SETTINGS).flatMap((all) => all.map(({ key }) => key));

export const KEYS = new Set([...Object.keys(OUTLINE), ...SETTING_KEYS]);

const sameWord = (one, other) => one.toLowerCase() === other.trim().toLowerCase();

/** All that the owner has chosen, as text by key. It keeps what the present game has no use for. */
export class Choices {
  #written;

  constructor(entries) {
    this.#written = new Map(entries);
  }

  get entries() {
    return [...this.#written];
  }

  get goal() {
    return this.#outline('goal') ?? 'game';
  }

  get tag() {
    const usual = GOALS[this.goal].tag;
    return GAME_TAGS.includes(usual) ? (this.#outline('game') ?? usual) : usual;
  }

  get format() {
    return this.#outline('format') ?? 'script';
  }

  /** A sentence for each goal, game or format that was asked for and is none of ours. */
  get unknown() {
    const keys = Object.keys(OUTLINE).filter(
      (key) => this.#written.has(key) && !this.#outline(key),
    );
    return keys.map(
      (key) =>
        `The address asks for the ${key} “${this.#written.get(key)}”, which is not one of ${OUTLINE[key].join(', ')}. The usual one is shown.`,
    );
  }

  get lacksAddress() {
    return this.format === 'iframe' && this.value('share') && !this.value('share-link');
  }

  get settings() {
    return SETTINGS[this.tag];
  }

  /** A boolean for a switch, and otherwise text. It is blank if the tag has no such setting. */
  value = (name) => {
    const setting = this.settings.find((one) => one.name === name);
    if (!setting) return '';
    const written = this.#written.get(setting.key);
    if (written === undefined) return this.#suggested(setting);
    if (setting.kind === 'boolean') return sameWord('true', written) || written === '';
    return setting.options?.find((option) => sameWord(option, written)) ?? written.trim();
  };

  isNeeded(setting) {
    return setting.isNeeded?.(this) ?? true;
  }

  isChanged(setting) {
    return this.value(setting.name) !== this.#suggested(setting);
  }

  /** Sets the goal, the game or the format. */
  pick(key, value) {
    this.#written.set(key, value);
  }

  set(setting, value) {
    if (value === this.#suggested(setting)) this.#written.delete(setting.key);
    else this.#written.set(setting.key, String(value));
  }

  clearSettings() {
    for (const key of SETTING_KEYS) this.#written.delete(key);
  }

  #outline(key) {
    return OUTLINE[key].find((known) => sameWord(known, this.#written.get(key) ?? ''));
  }

  #suggested({ name, kind }) {
    // Reversi would otherwise start from the same board every day.
    if (name === 'opening' && isDaily(this) && !this.#hasOwnStart) return 'varied';
    return GOALS[this.goal].values[name] ?? (kind === 'boolean' ? false : '');
  }

  get #hasOwnStart() {
    return this.value('rules') === 'free' || !!(this.value('position') || this.value('moves'));
  }
}
