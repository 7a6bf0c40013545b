// Written by `npm run generate` from src/games/catalogue.json.
import { card as cardGame2048 } from '../../games/2048/view/card.js';
import { card as cardBallPool } from '../../games/ball-pool/view/card.js';
import { card as cardTripleTiles } from '../../games/triple-tiles/view/card.js';
import { card as cardGameReversi } from '../../games/reversi/view/card.js';
import { card as cardRace2048 } from '../../games/2048/race/view/card.js';
import { card as cardGameSudoku } from '../../games/sudoku/view/card.js';
import type { Listing } from './listing.js';

export const listings: Listing[] = [
  {
    id: '2048',
    tag: 'game-2048',
    ...cardGame2048,
    options: [
      'seed',
      'undos',
      'timeLimit',
      'size',
      'target',
      'startValue',
      'obstacles',
      'difficulty',
      'stopAtTarget',
      'board',
      'skin',
    ],
    load: async () => (await import('../../games/2048/element.js')).Game2048,
  },
  {
    id: 'ball-pool',
    tag: 'ball-pool',
    ...cardBallPool,
    options: ['seed', 'undos', 'timeLimit', 'poolWidth', 'poolHeight', 'shakes', 'skin'],
    load: async () => (await import('../../games/ball-pool/element.js')).BallPool,
  },
  {
    id: 'triple-tiles',
    tag: 'triple-tiles',
    ...cardTripleTiles,
    options: [
      'seed',
      'undos',
      'timeLimit',
      'level',
      'layout',
      'kinds',
      'tray',
      'shuffles',
      'pushOuts',
    ],
    load: async () => (await import('../../games/triple-tiles/element.js')).TripleTiles,
  },
  {
    id: 'reversi',
    tag: 'game-reversi',
    ...cardGameReversi,
    options: [
      'seed',
      'undos',
      'timeLimit',
      'size',
      'rules',
      'opponent',
      'player',
      'level',
      'opening',
      'position',
      'moves',
    ],
    load: async () => (await import('../../games/reversi/element.js')).GameReversi,
  },
  {
    id: 'race-2048',
    tag: 'race-2048',
    ...cardRace2048,
    options: ['seed', 'undos', 'timeLimit', 'size', 'target', 'level', 'skin'],
    load: async () => (await import('../../games/2048/race/element.js')).Race2048,
  },
  {
    id: 'sudoku',
    tag: 'game-sudoku',
    isOptIn: true,
    ...cardGameSudoku,
    options: ['seed', 'undos', 'timeLimit', 'difficulty', 'puzzle'],
    load: async () => (await import('../../games/sudoku/element.js')).GameSudoku,
  },
];
