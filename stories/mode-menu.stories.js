import { fromManifest } from './from-manifest.js';
import { at } from './states.js';

export default {
  ...fromManifest('mode-menu'),
  title: 'Widgets/Mode Menu',
  args: { 'no-save': true },
  parameters: {
    stages: {
      underWay: (menu) => menu.showMenu(),
      about: (menu) => menu.shadowRoot.querySelector('[part~=about]').click(),
      inGame: (menu) => menu.select('reversi'),
    },
  },
};

export {
  Fresh,
  Dark,
  Narrow,
  German,
  Japanese,
  SimplifiedChinese,
  TraditionalChinese,
  RightToLeft,
} from './states.js';
export const Choice = at('underWay');
export const Wide = at('underWay', {}, { width: 760 });
export const TwoGames = at('underWay', { games: '2048 reversi' });
export const WithSudoku = at('underWay', { games: 'sudoku 2048 triple-tiles reversi' });
export const HowToPlay = at('about');
export const InGame = at('inGame');
export const DailyHub = at('underWay', { seed: 'daily', attempts: '1', choose: 'none' });
