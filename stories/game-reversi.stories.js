import { fromManifest } from './from-manifest.js';
import { GAME_STAGES } from './game-states.js';
import { importing } from './prepare.js';
import { at } from './states.js';

export default {
  ...fromManifest('game-reversi'),
  title: 'Games/Reversi',
  args: { 'no-save': true, seed: 'story' },
  parameters: {
    stages: {
      ...GAME_STAGES,
      underWay: importing({
        until: ({ state }) => state.turn === 'black' && state.discs.black > 12,
      }),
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

// The nine moves of a shortest game, in which Black takes every disc.
const WIPEOUT = 'e6f4e3f6g5d6e7f5c5';

export const Won = { args: { moves: WIPEOUT, player: 'black' } };
export const Over = { args: { moves: WIPEOUT, player: 'white' } };
export const Review = { args: { moves: WIPEOUT, review: true } };
export const TwoPlayers = at('underWay', { opponent: 'human', size: '6' });
export const FreeRules = { args: { rules: 'free' } };
