import { fromManifest } from './from-manifest.js';
import { importing } from './prepare.js';
import { at } from './states.js';

export default {
  ...fromManifest('ball-pool'),
  title: 'Games/Ball pool',
  args: { 'no-save': true, seed: 'story' },
  parameters: { stages: { underWay: importing({ turns: 24 }), over: importing({}) } },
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
export const Over = at('over', { 'pool-width': 240, 'pool-height': 340 });
