import type { PropertyDeclarations } from 'lit';
import { flag, keyword, text, type OptionsOf } from '../core/option.js';
import type { InputSource } from '../platform/input/source.js';
import { attributesFor } from './settings.js';
import { soundOption } from './sound/sound-option.js';
import { SoundingElement } from './sounding-element.js';
import { themeOption } from './view/tokens.js';

/** The attributes that every game has, other than its rule options. */
export const shellSchema = {
  saveKey: text,
  noSave: flag,
  keys: keyword('focus', 'page'),
  theme: themeOption,
  sound: soundOption,
  noToolbar: flag,
  debug: flag,
};

export type ShellSettings = OptionsOf<typeof shellSchema>;

/** The attributes and properties that every game has. Each holds what it was given. */
export abstract class GameAttributes<Move, Key extends string> extends SoundingElement<Key> {
  /** @internal */
  static override properties: PropertyDeclarations = {
    ...attributesFor(shellSchema),
    inputs: { attribute: false },
    label: { reflect: true },
  };

  /**
   * Any text. The same seed, options and moves give the same game everywhere, and a new game
   * repeats it. `daily` is the UTC date. Random if not set.
   */
  seed?: string | number;

  /** Names the save. The element's `id` if not set, else `default`. */
  saveKey?: string;

  /** The game's name, in its toolbar and on its card in a `<mode-menu>` that it is a child of. */
  label?: string;

  /** Touches no storage. */
  noSave: boolean = false;

  /** Undos allowed in a run: a count, or `unlimited`. */
  undos?: number | `${number}` | 'unlimited';

  /** With `page`, keys typed outside any control also go to the game last used. */
  keys: 'focus' | 'page' = 'focus';

  /** Leaves the score display and the buttons to the host. Dialogs stay. */
  noToolbar: boolean = false;

  /** Shows the model as text beside the board. */
  debug: boolean = false;

  /** The host's own input sources, connected while the element is on a page. */
  inputs: readonly InputSource<Move>[] = [];

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'id'];
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    // The id is the default save key.
    if (name === 'id') this.requestUpdate('id', old);
  }
}
