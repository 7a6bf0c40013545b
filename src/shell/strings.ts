import type { Blanks } from './language.js';

/** What every game says. A game's own table adds to this one. `{name}` is filled in. */
export const shellStrings = {
  score: 'Score',
  best: 'Best',
  newGame: 'New game',
  undo: 'Undo',
  undoLeft: 'Undo, {count} left',
  pause: 'Pause',
  resume: 'Resume',
  mute: 'Mute',
  hint: 'Hint',
  noHint: 'No hint was found.',
  paused: 'Paused',
  won: 'You win!',
  keepGoing: 'Keep going',
  over: 'Game over',
  playAgain: 'Play again',
  newRecord: 'New record',
  confirmTitle: 'Start over?',
  confirmText: 'The game in progress will be lost.',
  cancel: 'Cancel',
  offerTitle: 'Saved game found',
  offerText: 'It has {saved} points; this one has {score}.',
  offerAccept: 'Continue saved',
  offerDecline: 'Keep this one',
  play: 'Play',
  watching: 'Move {move} of {moves}',
  moveNumber: 'Move',
  speed: 'Speed ×{speed}',
  stopWatching: 'Stop watching',
  started: 'New game.',
  undone: 'Move undone.',
  scoreNow: 'Score {score}.',
};

/** The keys that the shell needs from every game's table. */
export type ShellKey =
  keyof typeof shellStrings | 'title' | 'howToKeys' | 'howToMouse' | 'howToTouch';

export type Translate<Key extends string = ShellKey> = (key: Key, blanks?: Blanks) => string;
