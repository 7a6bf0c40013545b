import { readChoice, writeChoice } from '../../platform/storage/choices.js';
import { chooseMuted } from '../../features/sound/mute.js';

const SOUND_KINDS = ['effects', 'music', 'voice'] as const;

export type SoundKind = (typeof SOUND_KINDS)[number];

interface SoundSettings {
  sound: string;
  muted: boolean;
  noSave: boolean;
}

/** The kinds of sound that the player has switched off, among those that the host allows. */
export class SoundSwitches {
  readonly #settings: () => SoundSettings;
  #off: readonly unknown[] = [];

  constructor(settings: () => SoundSettings) {
    this.#settings = settings;
  }

  /** As the words of a `sound` attribute. */
  get on(): string {
    return this.#allowed.filter((kind) => !this.#off.includes(kind)).join(' ');
  }

  /** While everything is muted, every switch shows as off. */
  get positions(): [SoundKind, boolean][] {
    return this.#allowed.map((kind) => [kind, !this.#settings().muted && this.on.includes(kind)]);
  }

  async restore(): Promise<void> {
    const off = await readChoice('sounds-off', !this.#settings().noSave);
    if (Array.isArray(off)) this.#off = off;
  }

  toggle(kind: SoundKind): void {
    const { muted, noSave } = this.#settings();
    const off = muted ? SOUND_KINDS : this.#off;
    this.#off = off.includes(kind) ? off.filter((other) => other !== kind) : [...off, kind];
    writeChoice('sounds-off', this.#off, !noSave);
    if (muted) chooseMuted(false, !noSave);
  }

  get #allowed(): SoundKind[] {
    return SOUND_KINDS.filter((kind) => this.#settings().sound.includes(kind));
  }
}
