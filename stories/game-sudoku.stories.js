import { fromManifest } from './from-manifest.js';
import { DAILY, GAME_STAGES } from './game-states.js';
import { importing, playing } from './prepare.js';
import { at } from './states.js';

export default {
  ...fromManifest('game-sudoku'),
  title: 'Games/Sudoku',
  args: { 'no-save': true, seed: 'story' },
  parameters: {
    stages: {
      ...GAME_STAGES,
      async underWay(game) {
        // An import also reaches a game that is paused.
        await importing({ turns: 14 })(game);
        const cell = game.state.cells.indexOf(0);
        for (const note of [2, 4, 9]) game.play({ cell, note });
      },
      hinted: (game) => game.hint(),
      won: playing({}),
      over(game) {
        playing({ turns: 14 })(game);
        game.end();
      },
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
export const Over = at('over');
export const Hint = at('hinted');
export const DailyResult = at('won', DAILY);
export const Expert = { args: { difficulty: 'expert' } };
