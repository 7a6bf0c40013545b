// Written by `npm run generate` from src/games/catalogue.json.
export const loaders: Record<string, { game: string | null; fetch(): Promise<unknown> }> = {
  'game-2048': { game: '2048', fetch: () => import('./tags/game-2048.js') },
  'ball-pool': { game: 'ball-pool', fetch: () => import('./tags/ball-pool.js') },
  'triple-tiles': { game: 'triple-tiles', fetch: () => import('./tags/triple-tiles.js') },
  'game-reversi': { game: 'reversi', fetch: () => import('./tags/game-reversi.js') },
  'race-2048': { game: 'race-2048', fetch: () => import('./tags/race-2048.js') },
  'game-sudoku': { game: 'sudoku', fetch: () => import('./tags/game-sudoku.js') },
  'mode-menu': { game: null, fetch: () => import('./tags/mode-menu.js') },
  'score-board': { game: null, fetch: () => import('./tags/score-board.js') },
  'game-stats': { game: null, fetch: () => import('./tags/game-stats.js') },
};
