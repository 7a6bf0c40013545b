import type { PropertyDeclarations } from 'lit';
import type { Cue } from '../platform/audio/cues.js';
import { listening } from '../platform/input/source.js';
import { pageWide } from '../platform/page-wide.js';
import { readChoice } from '../platform/storage/choices.js';
import { ArcadeElement } from './arcade-element.js';

/** The elements that the player's mute choice reaches, and whether there has been a gesture yet. */
export const audience = pageWide('audience', () => ({
  elements: new Set<SoundingElement>(),
  hasGesture: false,
}));

/** An element that may make sounds, and keeps to the player's mute choice. */
export abstract class SoundingElement<Key extends string = never> extends ArcadeElement<Key> {
  /** @internal */
  static override properties: PropertyDeclarations = {
    muted: { type: Boolean, reflect: true },
    sounds: { attribute: false },
  };

  /** What may sound, only ever after a gesture: any of `effects music voice`, or `none`. */
  sound?: string;

  /** Silences it. It starts muted if this or the player's stored choice says so. */
  muted: boolean = false;

  /** The host's own recordings: a URL for any cue, or for `music`. */
  sounds: Partial<Record<Cue, string>> = {};

  #stopListening: (() => void) | undefined;

  /**
   * The words of `sound` that apply now.
   * @internal
   */
  abstract readonly soundKinds: string;

  /** @internal */
  abstract readonly mayUseStorage: boolean;

  /** @internal */
  override connectedCallback(): void {
    audience.elements.add(this);
    this.#stopListening = listening((signal) => {
      const note = (event: Event): void => void (audience.hasGesture ||= event.isTrusted);
      for (const type of ['pointerdown', 'keydown'])
        addEventListener(type, note, { capture: true, signal });
    });
    // Only now, as a game keeps the keys that it takes from listeners that come after its own.
    super.connectedCallback();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    audience.elements.delete(this);
    this.#stopListening?.();
  }

  /** To be called once, as soon as it is known whether storage may be used. */
  protected restoreMuteChoice(): void {
    void readChoice('muted', this.mayUseStorage).then((muted) => (this.muted ||= muted === true));
  }
}
