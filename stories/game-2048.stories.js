import { fromManifest } from './from-manifest.js';
import { importing, playing } from './prepare.js';
import { faces } from './products.js';
import { at } from './states.js';

export default {
  ...fromManifest('game-2048'),
  title: 'Games/2048',
  args: { 'no-save': true, seed: 'story' },
  parameters: {
    stages: {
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
} from './states.js';
export const Won = at('won', { target: 64 });
export const Over = at('over', { size: '3' });
export const Obstacles = { args: { size: '5x4', obstacles: 3 } };
export const Autoplay = { args: { autoplay: true } };
export const Position = {
  args: { board: 'X|4|8|16/256|128|64|32/512|1024|2048|4096/X|X|#|8192', debug: true },
  parameters: { width: 720 },
};
export const DailyResult = at('over', {
  size: '3',
  seed: 'daily',
  'first-day': '2026-01-01',
  attempts: 1,
  share: true,
});
export const Clock = { args: { 'time-limit': '20' } };
export const StartScreen = { args: { 'start-screen': true, 'time-limit': '1:30', attempts: 3 } };
export const Fruit = at('underWay', { skin: 'fruit' });
export const OwnFaces = at('underWay', { faces });
