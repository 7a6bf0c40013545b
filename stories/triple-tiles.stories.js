import { fromManifest } from './from-manifest.js';
import { DAILY, GAME_STAGES } from './game-states.js';
import { fillingTray } from './players.js';
import { importing, playing } from './prepare.js';
import { at } from './states.js';

export default {
  ...fromManifest('triple-tiles'),
  title: 'Games/Triple Tiles',
  args: { 'no-save': true, seed: 'story', level: '3' },
  parameters: {
    stages: {
      ...GAME_STAGES,
      underWay: importing({ turns: 14 }),
      won: playing({}),
      over: playing({ player: fillingTray }),
    },
  },
};

export {
  Fresh,
  MidGame,
  Paused,
  Dark,
  Narrow,
  German,
  Japanese,
  SimplifiedChinese,
  TraditionalChinese,
  RightToLeft,
} from './states.js';
export { Settings, HowToPlay, StartScreen, Clock } from './game-states.js';
/** With no `level`, the settings are a map of the campaign. */
export const Stages = at('settings', { choose: 'all', level: undefined });
export const Won = at('won', { level: '1' });
export const Over = at('over');
export const LastStage = { args: { level: '8' } };
export const OwnFaces = { args: { level: '2', faces: 'A B C D E' } };
export const DailyResult = at('won', { ...DAILY, level: '1' });
