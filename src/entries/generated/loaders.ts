// Written by `npm run generate` from src/games/catalogue.json.
type Fetch = () => Promise<unknown>;

/** A file that a game starts with if it matches the selector. */
type Need = [selector: string, fetch: Fetch];

export const needs: Need[] = [
  ['[time-limit],[server]', () => import('../../features/clock/clock.js')],
  [
    '[server],[seed=daily i],[attempts],[time-zone],[first-day],[day]',
    () => import('../../features/home/homes.js'),
  ],
  ['[server]', () => import('../../features/home/server/index.js')],
  ['[choose]', () => import('../../features/panel/choices.js')],
  ['[share]', () => import('../../features/share/share-button.js')],
  ['[start-screen],[server]', () => import('../../features/start-screen/start-screen.js')],
];

export const loaders: Record<string, { game: string | null; fetch: Fetch; ownNeeds?: Need[] }> = {
  'game-2048': {
    game: '2048',
    fetch: () => import('./tags/game-2048.js'),
    ownNeeds: [
      ['[board],[server]', () => import('../../games/2048/headless.js')],
      ['[skin=fruit i],[faces]', () => import('../../games/2048/view/dress.js')],
      ['[skin=fruit i]', () => import('../../features/faces/fruit/fruits.js')],
    ],
  },
  'ball-pool': {
    game: 'ball-pool',
    fetch: () => import('./tags/ball-pool.js'),
    ownNeeds: [
      [
        '[skin=fruit i],[faces],[dropper],[backdrop]',
        () => import('../../games/ball-pool/view/dress.js'),
      ],
      ['[skin=fruit i]', () => import('../../features/faces/fruit/fruits.js')],
    ],
  },
  'triple-tiles': {
    game: 'triple-tiles',
    fetch: () => import('./tags/triple-tiles.js'),
    ownNeeds: [
      ['[layout],[server]', () => import('../../games/triple-tiles/headless.js')],
      ['[faces]', () => import('../../games/triple-tiles/view/faces.js')],
    ],
  },
  'game-reversi': {
    game: 'reversi',
    fetch: () => import('./tags/game-reversi.js'),
    ownNeeds: [['[position],[moves],[server]', () => import('../../games/reversi/headless.js')]],
  },
  'race-2048': {
    game: 'race-2048',
    fetch: () => import('./tags/race-2048.js'),
    ownNeeds: [
      ['[skin=fruit i],[faces]', () => import('../../games/2048/race/view/dress.js')],
      ['[skin=fruit i]', () => import('../../features/faces/fruit/fruits.js')],
    ],
  },
  'game-sudoku': {
    game: 'sudoku',
    fetch: () => import('./tags/game-sudoku.js'),
    ownNeeds: [['[puzzle],[server]', () => import('../../games/sudoku/headless.js')]],
  },
  'mode-menu': {
    game: null,
    fetch: () => import('./tags/mode-menu.js'),
  },
  'score-board': {
    game: null,
    fetch: () => import('./tags/score-board.js'),
  },
  'game-stats': {
    game: null,
    fetch: () => import('./tags/game-stats.js'),
  },
};
