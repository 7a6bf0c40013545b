// Fetched when the first sound is due.
import { NOTES, type Cue, type Effect } from '../../platform/audio/cues.js';
import { synthesise, type Silence } from '../../platform/audio/speakers.js';
import type { Occasion } from '../../platform/audio/voice.js';

/** Effects closer together than this would only blur into a buzz. */
const EFFECT_GAP_MS = 35;

type Fetch = <Module>(load: () => Promise<Module>) => Promise<Module>;

/** What an element may sound, as things stand. */
export interface SoundConditions {
  /** The words of `sound` that apply. */
  kinds: string;
  recordings: Partial<Record<Cue, string>>;
  language: string;
  /** It is muted or paused. */
  isHushed: boolean;
  wantsMusic: boolean;
}

/** Makes one element's sounds, and stops them when it is muted, paused or out of sight. */
export class SoundPlayer {
  readonly #element: Element;
  readonly #conditions: () => SoundConditions;
  readonly #fetch: Fetch;
  readonly #lastPlayed = new Map<Effect, number>();
  /** The ways to stop the latest sounds. Older ones have ended by themselves. */
  #silences: Silence[] = [];
  #isRefreshDue = false;
  #music: Promise<typeof import('../../platform/audio/music.js')> | undefined;
  #recordings: Promise<typeof import('../../platform/audio/recordings.js')> | undefined;
  #voice: Promise<typeof import('../../platform/audio/voice.js')> | undefined;

  constructor(element: Element, conditions: () => SoundConditions, fetch: Fetch) {
    this.#fetch = fetch;
    this.#element = element;
    this.#conditions = conditions;
  }

  /** To see whether it is audible forces a layout, and a first sound is slow, so the move is painted first. */
  effect(cue: Effect, size = 0): void {
    setTimeout(() => this.#play(cue, size));
  }

  #play(cue: Effect, size: number): void {
    const now = performance.now();
    if (!this.#may('effects') || now - (this.#lastPlayed.get(cue) ?? -Infinity) < EFFECT_GAP_MS)
      return;
    this.#lastPlayed.set(cue, now);
    const recording = this.#conditions().recordings[cue];
    const ours = (): Silence => synthesise(NOTES[cue](size));
    if (!recording) return this.#keep(ours());
    void (this.#recordings ??= this.#fetch(
      () => import('../../platform/audio/recordings.js'),
    )).then(
      ({ playRecording }) => this.#may('effects') && this.#keep(playRecording(recording, ours)),
    );
  }

  say(occasion: Occasion): void {
    if (!this.#may('voice')) return;
    void (this.#voice ??= this.#fetch(() => import('../../platform/audio/voice.js'))).then(
      ({ say }) => {
        const { language, recordings } = this.#conditions();
        if (this.#may('voice')) this.#keep(say(occasion, language, recordings));
      },
    );
  }

  /** To be called whenever the conditions may have changed. */
  refresh(): void {
    if (!this.#isRefreshDue) setTimeout(() => this.#refresh());
    this.#isRefreshDue = true;
  }

  #refresh(): void {
    this.#isRefreshDue = false;
    if (this.#silences.length > 0 && !this.#isAudible)
      for (const silence of this.#silences.splice(0)) silence();
    if (this.#wantedMusic !== undefined)
      this.#music ??= this.#fetch(() => import('../../platform/audio/music.js'));
    void this.#music?.then(({ wishForMusic }) => wishForMusic(this, this.#wantedMusic));
  }

  /** The host's recording, or `''` for our own tune. */
  get #wantedMusic(): string | undefined {
    const { wantsMusic, recordings } = this.#conditions();
    return wantsMusic && this.#may('music') ? (recordings.music ?? '') : undefined;
  }

  get #isAudible(): boolean {
    const element = this.#element;
    const isShown = !element.ownerDocument.hidden && element.checkVisibility();
    return !this.#conditions().isHushed && isShown;
  }

  #may(kind: string): boolean {
    return this.#conditions().kinds.includes(kind) && this.#isAudible;
  }

  #keep(silence: Silence): void {
    this.#silences = [...this.#silences.slice(-7), silence];
  }
}
