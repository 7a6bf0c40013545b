import type { ReactiveElement } from 'lit';
import type { Services } from '../../element/services.js';
import { Visibility } from '../../element/visibility.js';
import { SoundPlayer } from '../../features/sound/player.js';
import { allSettings } from './settings.js';
import type { SoundSwitches } from './sound-switches.js';

/** Plays the music while a panel is on show. A game on show makes its own sounds. */
export function playMusic(
  menu: ReactiveElement,
  { settings, translator, fetcher }: Services,
  switches: SoundSwitches,
): void {
  const visibility = new Visibility(menu);
  const player = new SoundPlayer(
    menu.shadowRoot!.querySelector('.limit')!,
    () => {
      const { muted, sounds } = settings.read(allSettings);
      return {
        kinds: switches.on,
        recordings: sounds,
        language: translator.text.tag,
        isHushed: muted || !menu.renderRoot.querySelector('.panel'),
        wantsMusic: visibility.isVisible,
      };
    },
    fetcher.fetch,
  );
  menu.addController({ hostUpdated: () => player.refresh() });
  menu.requestUpdate();
}
