import { allowance, deferred, OptionError, text, type OptionsOf } from '../../core/option.js';
import { between } from '../../core/range-option.js';
import type { Place } from './cover.js';
import { LEVELS, type Level } from './levels.js';

/** As many as the stages have faces between them. */
export const MAX_KINDS = 64;

export const schema = {
  seed: text,
  undos: allowance(1),
  level: between(1, LEVELS.length, 1),
  layout: deferred<readonly Place[]>(),
  kinds: between(1, MAX_KINDS, null),
  tray: between(3, 12, 7),
  shuffles: allowance(1),
  pushOuts: allowance(1),
};

export type TripleTilesOptions = OptionsOf<typeof schema>;

/** The level that sets the size and kinds: for a host's layout, the first that is as large. */
export function difficultyOf({ level, layout }: TripleTilesOptions): Level {
  if (!layout) return LEVELS[level - 1];
  return LEVELS.find(({ tiles }) => tiles >= layout.length) ?? LEVELS.at(-1)!;
}

function tripleCount(options: TripleTilesOptions): number {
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
