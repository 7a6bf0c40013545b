export const strings = {
  scores: 'Best games',
  rank: 'Rank',
  name: 'Name',
  score: 'Score',
  date: 'Date',
  replay: 'Replay',
  anonymous: 'Player',
  assisted: 'With undo or hints',
  watch: 'Watch the game of {name}',
  cannotWatch: 'This game cannot be played back.',
  noScores: 'Finish a game to set the first score.',
  loading: 'Loading…',
  listFailed: 'The scores did not load.',
  unsent: 'Your score is kept, and will be sent later.',
  refused: 'This score was not accepted.',
  retry: 'Try again',
  askName: 'You made the list with {score}. Your name:',
  save: 'Save',
};

export type BoardKey = keyof typeof strings;
