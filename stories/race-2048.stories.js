import { fromManifest } from './from-manifest.js';
import { importing } from './prepare.js';
import { faces } from './products.js';
import { at } from './states.js';

export default {
  ...fromManifest('race-2048'),
  title: 'Games/2048 race',
  args: { 'no-save': true, seed: 'story' },
  parameters: { stages: { underWay: importing({ turns: 60 }), end: importing({}) } },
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
export const Won = at('end', { target: 32 });
export const Over = at('end', { size: '3', seed: 'stuck' });
export const Fruit = at('underWay', { skin: 'fruit' });
export const OwnFaces = at('underWay', { faces });
