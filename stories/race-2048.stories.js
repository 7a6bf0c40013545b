import { fromManifest } from './from-manifest.js';
import { GAME_STAGES } from './game-states.js';
import { importing } from './prepare.js';
import { faces } from './products.js';
import { at } from './states.js';

export default {
  ...fromManifest('race-2048'),
  title: 'Games/2048 Race',
  args: { 'no-save': true, seed: 'story' },
  parameters: {
    stages: { ...GAME_STAGES, underWay: importing({ turns: 60 }), over: importing({}) },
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
export const Won = at('over', { target: '32' });
export const Over = at('over', { size: '3', seed: 'stuck' });
export const Fruit = at('underWay', { skin: 'fruit' });
export const OwnFaces = at('underWay', { faces });
