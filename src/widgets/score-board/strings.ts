import { strings as naming } from '../../element/naming/strings.js';

export const strings = {
  ...naming,
  scores: 'Best games',
  rank: 'Rank',
  score: 'Score',
  date: 'Date',
  replay: 'Replay',
  anonymous: 'Player',
  assisted: 'With undo or hints',
  watch: 'Watch the game of {name}',
  cannotWatch: 'This game cannot be played back.',
  noScores: 'Finish a game to set the first score.',
  noScoresThen: 'Nobody played on this day.',
  loading: 'Loading…',
  listFailed: 'The scores did not load.',
  retry: 'Try again',
  askName: 'You made the list with {score}. Your name:',
  periodDay: 'Today',
  periodWeek: 'This week',
  periodAll: 'All time',
  ownEntry: 'You',
};

export type BoardKey = keyof typeof strings;
