// The options in an owner's words. One that is not here is worded from its declaration.
import type { OptionForm } from '../../src/desk/game-forms.js';
import { capital } from '../words.js';

const OPTIONS: Partial<Record<string, [label: string, hint?: string, placeholder?: string]>> = {
  timeLimit: ['Time limit', 'In seconds, or such as 1:30.'],
  undos: ['Undos', 'A number, or “unlimited”.'],
  size: ['Board size'],
  target: ['The tile that wins'],
  startValue: ['The smallest tile'],
  obstacles: ['Rocks on the board'],
  difficulty: ['Difficulty'],
  stopAtTarget: ['End the game at the tile that wins'],
  poolWidth: ['Pool width', 'From 200 to 1,200.'],
  poolHeight: ['Pool height', 'From 300 to 1,200.'],
  shakes: ['Shakes', 'A number, or “unlimited”.'],
  level: ['Level', 'A higher one is harder.'],
  kinds: ['Kinds of tile'],
  tray: ['Places in the tray', 'From 3 to 12.'],
  shuffles: ['Shuffles', 'A number, or “unlimited”.'],
  pushOuts: ['Push-outs', 'A number, or “unlimited”.'],
  rules: ['Rules', 'Under the free rules, a disc may go on any empty square.'],
  player: ['The player’s colour'],
  opening: ['Opening', 'With a varied one, no learnt line wins every time.'],
  board: [
    'The board',
    'A row on each line, with a dot for an empty cell and # for a rock.',
    '2 2 . .\n. 4 . .\n. . # .\n. . . 8',
  ],
  moves: ['The moves so far', 'As any Reversi program writes them.', 'Such as f5 d6 c3 d3'],
  position: [
    'A position to start from',
    'X for black, O for white and - for empty, then who moves. Blank is the usual start.',
  ],
  puzzle: ['The puzzle', 'Its 81 cells row by row, with a dot or 0 for an empty one.'],
  layout: [
    'The tiles’ places',
    'A layout as its designer gave it to you, with x, y and layer for each tile.',
  ],
};

export function wordingOf({ name, description }: OptionForm): {
  label: string;
  hint: string | undefined;
  placeholder: string | undefined;
} {
  const spaced = capital(name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
  const [label, hint, placeholder] = OPTIONS[name] ?? [spaced, description.replaceAll('`', '')];
  return { label, hint, placeholder };
}

/** A board's fields, as they are named when someone else has changed one. */
export const FIELD_NAMES: Partial<Record<string, string>> = {
  options: 'rules',
  seed: 'deal',
  every: 'deal',
  timeZone: 'time zone',
  opens: 'first day',
  closes: 'last day',
  attempts: 'tries',
  entry: 'entry form',
  graceSeconds: 'time to hand in',
  moveSeconds: 'time for a move',
  rankBy: 'ranking',
  periods: 'lists',
  readersOnly: 'choice of players',
};

/** The server's words for a fault, without those that are only for a config. */
export function faultText(problem: string): string {
  if (/(, not ""| is missing)\.$/.test(problem)) return 'Please fill this in.';
  return capital(
    problem.replace(/^Bad option \w+=.*?["…\d\]e]: /s, '').replace(', or "unlimited"', ''),
  );
}
