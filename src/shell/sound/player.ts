// Fetched when the first sound is due.
import type { ReactiveController } from 'lit';
import type { Effect } from '../../platform/audio/cues.js';
import { wishForMusic } from '../../platform/audio/music.js';
import { playRecording, synthesise, type Silence } from '../../platform/audio/speakers.js';
import { say, type Occasion } from '../../platform/audio/voice.js';
import type { SoundingElement } from '../sounding-element.js';
import { VisibilityController } from '../visibility.js';

/** Effects closer together than this would only blur into a buzz. */
const EFFECT_GAP_MS = 35;

/** Makes one element's sounds, and stops them when it is muted, paused or out of sight. */
export abstract class SoundPlayer implements ReactiveController {
  readonly #host: SoundingElement;
  readonly #visibility: VisibilityController;
  readonly #lastPlayed = new Map<Effect, number>();
  /** The ways to stop the latest sounds. Older ones have ended by themselves. */
  #silences: Silence[] = [];

  constructor(host: SoundingElement) {
    this.#host = host;
    this.#visibility = new VisibilityController(host);
    host.addController(this);
    host.requestUpdate();
  }

  protected abstract get wantsMusic(): boolean;

  /** Whether it must be silent for now, as when paused. */
  protected abstract get isHushed(): boolean;

  effect(cue: Effect, size = 0): void {
    const now = performance.now();
    if (!this.#may('effects') || now - (this.#lastPlayed.get(cue) ?? -Infinity) < EFFECT_GAP_MS)
      return;
    this.#lastPlayed.set(cue, now);
    const recording = this.#host.sounds?.[cue];
    const ours = (): Silence => synthesise(cue, size);
    this.#keep(recording ? playRecording(recording, ours) : ours());
  }

  say(occasion: Occasion): void {
    const { language, sounds } = this.#host;
    if (this.#may('voice')) this.#keep(say(occasion, language.tag, sounds ?? {}));
  }

  hostUpdated(): void {
    const host = this.#host;
    if (!this.#isAudible) for (const silence of this.#silences.splice(0)) silence();
    const wantsMusic = this.#may('music') && this.wantsMusic && this.#visibility.isVisible;
    wishForMusic(this, wantsMusic ? (host.sounds?.music ?? '') : undefined);
  }

  get #isAudible(): boolean {
    const host = this.#host;
    return (
      !host.muted &&
      !this.isHushed &&
      !host.ownerDocument.hidden &&
      host.getClientRects().length > 0
    );
  }

  #may(kind: string): boolean {
    return this.#host.soundKinds.includes(kind) && this.#isAudible;
  }

  #keep(silence: Silence): void {
    this.#silences = [...this.#silences.slice(-7), silence];
  }
}
