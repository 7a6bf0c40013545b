import { dayOption, zoneOption } from '../../core/day-options.js';
import { allowance, commonOptions, flag, oneOf, text, type Option } from '../../core/option.js';
import { themeOption } from '../../element/styles/tokens.js';
import { soundSettings } from '../../features/sound/settings.js';
import { linkOption } from '../../platform/links.js';
import { gamesOption } from './roster.js';

export const settings = {
  /** With no children, the games to offer, such as `2048 ball-pool`. All but sudoku if not set. */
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
  /** Passed on to the games. With `daily`, it opens on its cards, which show what is done today and each streak. */
  seed: commonOptions(0).seed,
  /** Passed on to the games. */
  hints: allowance('unlimited'),
  /** Passed on to the games. */
  timeLimit: commonOptions(0).timeLimit,
  /** Passed on to the games, each of which has its own. */
  attempts: allowance('unlimited'),
  /** Passed on to the games. */
  timeZone: zoneOption,
  /** Passed on to the games. */
  firstDay: dayOption,
  /** Passed on to the games, for those that have a `server`. */
  playerToken: text,
  /** Passed on to the games. */
  share: linkOption as Option<boolean | string, boolean | string>,
  /** Passed on to the games. A challenge's link opens the game that it is for. */
  challenge: linkOption as Option<boolean | string, boolean | string>,
};

export const allSettings = { ...settings, theme: themeOption };
