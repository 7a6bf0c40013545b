import {
  between,
  commonOptions,
  deferred,
  flag,
  oneOf,
  OptionError,
  plainWord,
  type Option,
  type OptionsOf,
} from '../../core/option.js';
import { isSide, isTileValue } from './board.js';

/** One number for a square board, else columns x rows. */
export type Size = number | `${number}x${number}`;

export function sizeOf(columns: number, rows: number): Size {
  return columns === rows ? columns : `${columns}x${rows}`;
}

export function sidesOf(size: Size): [columns: number, rows: number] {
  const [columns, rows = columns] = String(size).split('x').map(Number);
  return [columns, rows];
}

const size: Option<Size> = {
  kind: 'text',
  default: 4,
  allowed: 'a side from 3 to 12, or columns x rows such as 5x4',
  parse(input) {
    const match = /^(\d+)(?:\s*[x×*]\s*(\d+))?$/.exec(plainWord(input));
    const [columns, rows] = [Number(match?.[1]), Number(match?.[2] ?? match?.[1])];
    return isSide(columns) && isSide(rows) ? sizeOf(columns, rows) : undefined;
  },
};

function tileValue(byDefault: number): Option<number> {
  return {
    kind: 'text',
    default: byDefault,
    allowed: `a power of two, such as ${byDefault}`,
    parse(input) {
      const value = Number(plainWord(input).replace(/[, ](?=\d{3}\b)/g, ''));
      return isTileValue(value) ? value : undefined;
    },
  };
}

export const schema = {
  ...commonOptions(1),
  /** The board's side, or columns x rows such as `5x4`. Sides run from 3 to 12. */
  size,
  /** The tile that wins: a power of two. */
  target: tileValue(2048),
  /** The smallest tile that appears: a power of two. */
  startValue: tileValue(2),
  /** How many cells are blocked by rocks, up to half of them. */
  obstacles: between(0, Infinity, 0),
  /** A preset that single attributes override: `easy` is 5x5, and `hard` has one obstacle and no undo. */
  difficulty: oneOf(['normal', 'easy', 'hard']),
  /** Ends the game at the target, with no offer to go on. */
  stopAtTarget: flag,
  /** A position to start from, such as `2|2|X|4` with a row a line. It sets the size, and is never ranked. */
  board: deferred<number[][]>(),
};

export type Options2048 = OptionsOf<typeof schema>;

const PRESETS: Record<Options2048['difficulty'], Partial<Options2048>> = {
  easy: { size: 5 },
  normal: {},
  hard: { obstacles: 1, undos: 0 },
};

export function resolve(parsed: Options2048, given: Partial<Options2048>): Options2048 {
  // A preset lives on only in the options that it sets, so equal games share one variant.
  const options = { ...parsed, ...PRESETS[parsed.difficulty], ...given };
  options.difficulty = 'normal';
  const { board: position, target, startValue } = options;
  if (position) {
    options.size = sizeOf(position[0].length, position.length);
    options.obstacles = 0;
  }
  const [columns, rows] = sidesOf(options.size);
  const most = Math.floor((columns * rows) / 2);
  if (options.obstacles > most) {
    throw new OptionError('obstacles', options.obstacles, `it must be 0 to ${most} on this board`);
  }
  if (target <= startValue) {
    throw given.target
      ? new OptionError('target', target, `it must be above the start value, ${startValue}`)
      : new OptionError('startValue', startValue, `it must be below the target, ${target}`);
  }
  return options;
}
