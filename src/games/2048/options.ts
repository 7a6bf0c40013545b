import {
  allowance,
  count,
  deferred,
  flag,
  keyword,
  OptionError,
  plainWord,
  text,
  type Option,
  type OptionsOf,
} from '../../core/option.js';
import { isSide, isTileValue, type Board } from './board.js';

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
    default: byDefault,
    allowed: `a power of two, such as ${byDefault}`,
    parse(input) {
      const value = Number(plainWord(input).replace(/[, ](?=\d{3}\b)/g, ''));
      return isTileValue(value) ? value : undefined;
    },
  };
}

export const schema = {
  seed: text,
  undos: allowance(1),
  size,
  target: tileValue(2048),
  startValue: tileValue(2),
  obstacles: count(0),
  difficulty: keyword('normal', 'easy', 'hard'),
  stopAtTarget: flag,
  board: deferred<Board>(),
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
