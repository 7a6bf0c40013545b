import { fromManifest } from './from-manifest.js';
import { fillingTray } from './players.js';
import { importing, playing } from './prepare.js';
import { at } from './states.js';

export default {
  ...fromManifest('triple-tiles'),
  title: 'Games/Triple tiles',
  args: { 'no-save': true, seed: 'story', level: 3 },
  parameters: {
    stages: {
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
} from './states.js';
export const Won = at('won', { level: 1 });
export const Over = at('over');
export const LastStage = { args: { level: 8 } };
export const OwnFaces = { args: { level: 2, faces: 'A B C D E' } };
