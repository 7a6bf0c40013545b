export type Weights = Record<
  'tile' | 'tilePower' | 'disorder' | 'disorderPower' | 'empty' | 'merge' | 'loss',
  number
>;

/** Scores the first `length` ranks of a row or column. A board's score is the sum over both. */
export type LineScorer = (ranks: Int16Array, length: number) => number;

export function lineScorer(weights: Weights): LineScorer {
  const curve = (scale: number, power: number): Float64Array =>
    Float64Array.from({ length: 1100 }, (_, rank) => scale * rank ** power);
  const burden = curve(weights.tile, weights.tilePower);
  const height = curve(weights.disorder, weights.disorderPower);
  return (ranks, length) => {
    let score = 0;
    let rise = 0;
    let fall = 0;
    let previous = 0;
    for (let index = 0; index < length; index++) {
      const rank = ranks[index];
      score -= burden[rank];
      if (rank === 0) score += weights.empty;
      else if (rank === previous) score += weights.merge;
      previous = rank || previous;
      if (index === 0) continue;
      const step = height[rank] - height[ranks[index - 1]];
      if (step > 0) rise += step;
      else fall -= step;
    }
    return score - Math.min(rise, fall);
  };
}
