import { flag, oneOf, text } from '../../core/option.js';
import { themeOption } from '../../element/styles/tokens.js';
import { soundSettings } from '../../features/sound/settings.js';
import { gamesOption } from './roster.js';

export const settings = {
  /** With no children, the games to offer, such as `2048 ball-pool`. All of them if not set. */
  games: gamesOption,
  ...soundSettings,
  /** What may sound, only ever after a gesture: any of `effects music voice`, or `none`. */
  sound: { ...soundSettings.sound, default: 'effects music voice' } as typeof soundSettings.sound,
  /** Passed on to the games. It is `all` for those that the menu makes itself, if not set. */
  choose: { ...text, blank: 'all' } as typeof text,
  /** Passed on to the games. */
  keys: oneOf(['focus', 'page']),
  /** Passed on to the games. */
  saveKey: text,
  /** Touches no storage, and is passed on to the games. */
  noSave: flag,
};

export const allSettings = { ...settings, theme: themeOption };
