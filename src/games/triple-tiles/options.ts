import {
  allowance,
  between,
  commonOptions,
  deferred,
  OptionError,
  type OptionsOf,
} from '../../core/option.js';
import type { Place } from './cover.js';
import { LEVELS, type Level } from './levels.js';

/** As many as the stages have faces between them. */
export const MAX_KINDS = 64;

export const schema = {
  ...commonOptions(1),
  /** One stage, from 1 to 8. Without it, winning leads on to the next, and progress is saved; a daily is stage 4. */
  level: { ...between(1, LEVELS.length, 1), isStage: true as const },
  /** A shape of the host's own: `{ x, y, layer }` for each tile, as an array or as JSON. */
  layout: deferred<readonly Place[]>(),
  /** How many kinds of tile there are. It follows from the level or layout if not set. */
  kinds: between(1, MAX_KINDS, null),
  /** The tiles that fill the tray, from 3 to 12. */
  tray: between(3, 12, 7),
  /** Shuffles allowed in a run: a count, or `unlimited`. */
  shuffles: allowance(1),
  /** Push-outs allowed in a run: a count, or `unlimited`. */
  pushOuts: allowance(1),
};

export type TripleTilesOptions = OptionsOf<typeof schema>;

/** The level that sets the size and kinds: for a host's layout, the first that is as large. */
export function difficultyOf({ level, layout }: TripleTilesOptions): Level {
  if (!layout) return LEVELS[level - 1];
  return LEVELS.find(({ tiles }) => tiles >= layout.length) ?? LEVELS.at(-1)!;
}

export function tripleCount(options: TripleTilesOptions): number {
  return (options.layout?.length ?? difficultyOf(options).tiles) / 3;
}

/** How many kinds a game has, and so how many faces it needs. Kinds are numbered from 0. */
export function kindCount(options: TripleTilesOptions): number {
  return options.kinds ?? Math.min(difficultyOf(options).kinds, tripleCount(options));
}

export function resolve(options: TripleTilesOptions): TripleTilesOptions {
  const { kinds } = options;
  const most = tripleCount(options);
  if (kinds && kinds > most) {
    throw new OptionError('kinds', kinds, `it must be 1 to ${most} with ${most * 3} tiles`);
  }
  // Spelling out the usual number of kinds makes no new variant.
  const usual = { ...options, kinds: null };
  return kinds === kindCount(usual) ? usual : options;
}
