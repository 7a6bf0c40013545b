import { parseCount, type Option } from './option.js';

export function between<Default extends number | null>(
  least: number,
  most: number,
  byDefault: Default,
): Option<number | Default> {
  return {
    default: byDefault,
    allowed: `a whole number from ${least} to ${most}`,
    parse(input) {
      const value = parseCount(input) ?? NaN;
      return value >= least && value <= most ? value : undefined;
    },
  };
}
