// Written by `npm run generate` from src/games/catalogue.json.
import { card as cardGame2048 } from '../../games/2048/view/card.js';
import { card as cardBallPool } from '../../games/ball-pool/view/card.js';
import { card as cardTripleTiles } from '../../games/triple-tiles/view/card.js';
import { card as cardGameReversi } from '../../games/reversi/view/card.js';
import { card as cardRace2048 } from '../../games/2048/race/view/card.js';
import type { Listing } from './listing.js';

export const listings: Listing[] = [
  {
    id: '2048',
    tag: 'game-2048',
    card: cardGame2048,
    locales: {
      'zh-Hans': () => import('../../games/2048/view/locales/zh-Hans.js'),
      'zh-Hant': () => import('../../games/2048/view/locales/zh-Hant.js'),
      ja: () => import('../../games/2048/view/locales/ja.js'),
      de: () => import('../../games/2048/view/locales/de.js'),
    },
    define: () => import('../../entries/generated/tags/game-2048.js'),
  },
  {
    id: 'ball-pool',
    tag: 'ball-pool',
    card: cardBallPool,
    locales: {
      'zh-Hans': () => import('../../games/ball-pool/view/locales/zh-Hans.js'),
      'zh-Hant': () => import('../../games/ball-pool/view/locales/zh-Hant.js'),
      ja: () => import('../../games/ball-pool/view/locales/ja.js'),
      de: () => import('../../games/ball-pool/view/locales/de.js'),
    },
    define: () => import('../../entries/generated/tags/ball-pool.js'),
  },
  {
    id: 'triple-tiles',
    tag: 'triple-tiles',
    card: cardTripleTiles,
    locales: {
      'zh-Hans': () => import('../../games/triple-tiles/view/locales/zh-Hans.js'),
      'zh-Hant': () => import('../../games/triple-tiles/view/locales/zh-Hant.js'),
      ja: () => import('../../games/triple-tiles/view/locales/ja.js'),
      de: () => import('../../games/triple-tiles/view/locales/de.js'),
    },
    define: () => import('../../entries/generated/tags/triple-tiles.js'),
  },
  {
    id: 'reversi',
    tag: 'game-reversi',
    card: cardGameReversi,
    locales: {
      'zh-Hans': () => import('../../games/reversi/view/locales/zh-Hans.js'),
      'zh-Hant': () => import('../../games/reversi/view/locales/zh-Hant.js'),
      ja: () => import('../../games/reversi/view/locales/ja.js'),
      de: () => import('../../games/reversi/view/locales/de.js'),
    },
    define: () => import('../../entries/generated/tags/game-reversi.js'),
  },
  {
    id: 'race-2048',
    tag: 'race-2048',
    card: cardRace2048,
    locales: {
      'zh-Hans': () => import('../../games/2048/race/view/locales/zh-Hans.js'),
      'zh-Hant': () => import('../../games/2048/race/view/locales/zh-Hant.js'),
      ja: () => import('../../games/2048/race/view/locales/ja.js'),
      de: () => import('../../games/2048/race/view/locales/de.js'),
    },
    define: () => import('../../entries/generated/tags/race-2048.js'),
  },
];
