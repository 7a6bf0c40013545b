import type { ReactiveController, ReactiveElement } from 'lit';
import { whileConnected } from '../../element/connection.js';
import type { Services } from '../../element/services.js';
import { gestures, listenForGestures } from '../../platform/audio/gestures.js';
import { followMuteChoice, restoreMuteChoice } from '../../features/sound/mute.js';
import { allSettings } from './settings.js';
import { SoundSwitches } from './sound-switches.js';

/** Keeps a menu to the player's choices of sound, and fetches its music once someone is using it. */
export class MenuSound implements ReactiveController {
  readonly switches: SoundSwitches;

  readonly #menu: ReactiveElement;
  readonly #services: Services;
  #isRestored = false;
  #hasMusic = false;

  constructor(menu: ReactiveElement, services: Services) {
    this.#menu = menu;
    this.#services = services;
    this.switches = new SoundSwitches(() => services.settings.read(allSettings));
    whileConnected(menu, (signal) => {
      listenForGestures(signal, () => menu.requestUpdate());
      followMuteChoice(this.#setMuted, signal);
    });
    menu.addController(this);
  }

  readonly #setMuted = (isMuted: boolean): void => this.#services.settings.set('muted', isMuted);

  hostUpdated(): void {
    const menu = this.#menu;
    const { settings, fetcher } = this.#services;
    const { muted, noSave } = settings.read(allSettings);
    if (!this.#isRestored) {
      this.#isRestored = true;
      void restoreMuteChoice(this.#setMuted, !noSave);
      void this.switches.restore().then(() => menu.requestUpdate());
    }
    const isInUse = menu.matches(':focus-within') || !menu.shadowRoot!.querySelector('.home');
    if (
      this.#hasMusic ||
      !isInUse ||
      !gestures.hasHadOne ||
      muted ||
      !this.switches.on.includes('music')
    )
      return;
    this.#hasMusic = true;
    void fetcher
      .fetch(() => import('./menu-music.js'))
      .then(({ playMusic }) => playMusic(menu, this.#services, this.switches));
  }
}
