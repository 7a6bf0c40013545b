import type { feedbackStrings } from './feedback/strings.js';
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
};

export type ShellStrings = typeof shellStrings & typeof feedbackStrings;

/** The keys that the shell needs from every game's table. */
export type ShellKey = keyof ShellStrings | 'title' | 'howToKeys' | 'howToMouse' | 'howToTouch';

export type Translate<Key extends string = ShellKey> = (key: Key, blanks?: Blanks) => string;
