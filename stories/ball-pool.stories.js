import { radiusOf } from '../src/games/ball-pool/measures.ts';
import { newBall, SETTLE_TICKS } from '../src/games/ball-pool/simulation.ts';
import { fromManifest } from './from-manifest.js';
import { GAME_STAGES } from './game-states.js';
import { importing, nextEvent } from './prepare.js';
import { backdrop, dropper, faces } from './products.js';
import { at } from './states.js';

/** A real win takes ten minutes of good play, so this sets a 1024 over another and lets it fall. */
async function joinTwo1024s(element) {
  const save = JSON.parse(await element.exportSave());
  const balls = [510, 310].map((y, index) =>
    newBall(index + 1, 1024, 190 + 20 * index, y, radiusOf(1024, save.state)),
  );
  const state = { ...save.state, balls, nextId: 3, score: 18_432, unrest: SETTLE_TICKS };
  const text = JSON.stringify({ ...save, state, origin: state });
  await nextEvent(element, 'game-win', () => element.importSave(text));
}

export default {
  ...fromManifest('ball-pool'),
  title: 'Games/Ball Pool',
  args: { 'no-save': true, seed: 'story' },
  parameters: {
    stages: {
      ...GAME_STAGES,
      underWay: importing({ turns: 24 }),
      won: joinTwo1024s,
      over: importing({}),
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
export const Won = at('won');
export const Over = at('over', { 'pool-width': '240', 'pool-height': '340' });
export const Fruit = at('underWay', { skin: 'fruit' });
export const OwnFaces = at('underWay', { faces, dropper, backdrop });
