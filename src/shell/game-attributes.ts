import { LitElement, type PropertyDeclarations } from 'lit';
import type { InputSource } from '../platform/input/source.js';
import { attributesFor, shellSchema } from './settings.js';

/** The attributes and properties that every game has. Each holds what it was given. */
export abstract class GameAttributes<Move, Key extends string> extends LitElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    ...attributesFor(shellSchema),
    inputs: { attribute: false },
    strings: { attribute: false },
  };

  /**
   * Any text. The same seed, options and moves give the same game everywhere, and a new game
   * repeats it. `daily` is the UTC date. Random if not set.
   */
  seed?: string | number;

  /** Names the save. The element's `id` if not set, else `default`. */
  saveKey?: string;

  /** Touches no storage. */
  noSave: boolean = false;

  /** Undos allowed in a run: a count, or `unlimited`. */
  undos?: number | `${number}` | 'unlimited';

  /** With `page`, keys typed outside any control also go to the game last used. */
  keys: 'focus' | 'page' = 'focus';

  /** With `auto`, the colours follow the device's light or dark setting. */
  theme: 'auto' | 'light' | 'dark' = 'auto';

  /** Leaves the score display and the buttons to the host. Dialogs stay. */
  noToolbar: boolean = false;

  /** Shows the model as text beside the board. */
  debug: boolean = false;

  /** The host's own input sources, connected while the element is on a page. */
  inputs: readonly InputSource<Move>[] = [];

  /** Replaces single texts, by key. */
  strings: Partial<Record<Key, string>> = {};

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
