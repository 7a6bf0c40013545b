import { fromManifest } from './from-manifest.js';
import { DAILY, GAME_STAGES } from './game-states.js';
import { importing, playing } from './prepare.js';
import { faces } from './products.js';
import { at } from './states.js';

export default {
  ...fromManifest('game-2048'),
  title: 'Games/2048',
  args: { 'no-save': true, seed: 'story' },
  parameters: {
    stages: {
      ...GAME_STAGES,
      underWay: importing({ turns: 120 }),
      won: playing({ until: (game) => game.state.won }),
      over: playing({}),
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
export const Won = at('won', { target: '64' });
export const Over = at('over', { size: '3' });
export const Obstacles = { args: { size: '5x4', obstacles: '3' } };
export const Autoplay = { args: { autoplay: true } };
export const Position = {
  args: { board: 'X|4|8|16/256|128|64|32/512|1024|2048|4096/X|X|#|8192', debug: true },
  parameters: { width: 720 },
};
export const DailyResult = at('over', { ...DAILY, size: '3' });
export const Challenge = at('over', { size: '3', challenge: true });
export const TimeUp = at('timeUp', { 'time-limit': '1' });
export const Fruit = at('underWay', { skin: 'fruit' });
export const OwnFaces = at('underWay', { faces });
