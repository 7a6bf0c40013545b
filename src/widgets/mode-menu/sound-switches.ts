import { readChoice } from '../../platform/storage/choices.js';
import { writeChoice } from '../../platform/storage/write-choice.js';
import { shareMuteChoice } from '../../shell/sound/mute.js';
import type { SoundingElement } from '../../shell/sounding-element.js';
import type { SoundKind } from './panels.js';

const KINDS: SoundKind[] = ['effects', 'music', 'voice'];

/** The kinds of sound that the player has switched off, among those that the host allows. */
export class SoundSwitches {
  allowed = '';

  readonly #host: SoundingElement;
  #off: unknown[] = [];

  constructor(host: SoundingElement) {
    this.#host = host;
  }

  get on(): SoundKind[] {
    return KINDS.filter((kind) => this.allowed.includes(kind) && !this.#off.includes(kind));
  }

  /** While everything is muted, every switch shows as off. */
  get positions(): [SoundKind, boolean][] {
    const shown = KINDS.filter((kind) => this.allowed.includes(kind));
    return shown.map((kind) => [kind, !this.#host.muted && this.on.includes(kind)]);
  }

  async restore(): Promise<void> {
    const off = await readChoice('sounds-off', this.#host.mayUseStorage);
    if (Array.isArray(off)) this.#off = off;
    this.#host.requestUpdate();
  }

  toggle(kind: SoundKind): void {
    const host = this.#host;
    const off = host.muted ? KINDS : this.#off;
    this.#off = off.includes(kind) ? off.filter((other) => other !== kind) : [...off, kind];
    writeChoice('sounds-off', this.#off, host.mayUseStorage);
    if (host.muted) {
      host.muted = false;
      shareMuteChoice(host);
    }
    host.requestUpdate();
  }
}
