// What an owner may want. Each goal has its usual tag, the values that it starts from, and the few
// settings that are shown at first, as far as the tag has them.

const LOOK = ['--arcade-accent', 'theme'];

export const GOALS = {
  game: {
    tag: 'game-2048',
    values: {},
    first: ['size', 'level', 'game-sudoku.difficulty', 'skin', ...LOOK],
  },
  daily: {
    tag: 'game-2048',
    values: {
      seed: 'daily',
      'time-zone': 'local',
      attempts: '1',
      share: true,
      'game-stats': true,
      'game-stats.archive': true,
    },
    first: ['first-day', 'time-zone', 'attempts', 'game-stats', '--arcade-accent'],
  },
  campaign: {
    tag: 'ball-pool',
    values: { 'time-limit': '90', attempts: '3', 'start-screen': true },
    first: ['faces', 'time-limit', 'attempts', '--arcade-accent'],
  },
  friends: {
    tag: 'game-2048',
    values: { challenge: true, 'score-board.leagues': true },
    first: ['challenge', 'server', 'score-board', 'score-board.leagues', '--arcade-accent'],
  },
  arcade: {
    tag: 'mode-menu',
    values: {},
    first: ['games', ...LOOK],
  },
};
