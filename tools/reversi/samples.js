import { parts } from './engine-parts.js';
import { BEST_MOVE, PASS, STEP_WORDS } from './self-play.js';

/** A sample is a position's four bitboard words, and then its label in evaluation units. */
export const SAMPLE_WORDS = STEP_WORDS;

/** Positions with more empty squares recur in many games, and searches end beyond them. */
const MOST_EMPTIES = 52;

/**
 * Labels the steps of some games from the end backward, as in TD(λ): `lambda` of a label comes from
 * the rest of the game, and the rest from its own search. Nothing is learnt across a random move.
 */
export function label(steps, lambda) {
  const samples = steps.slice();
  let later = 0;
  for (let at = steps.length - 1; at >= 0; at -= STEP_WORDS) {
    const [score, kind] = [steps[at] >> 2, steps[at] & 3];
    if (kind === BEST_MOVE) later = (1 - lambda) * score - lambda * later;
    else later = kind === PASS ? -later : score;
    samples[at] = Math.round(later);
  }
  return samples;
}

/** Several sets of samples as one, in random order. */
export function shuffleTogether(sets, random) {
  const samples = new Int32Array(sets.reduce((length, set) => length + set.length, 0));
  let count = 0;
  for (const set of sets) {
    for (let at = 0; at < set.length; at += SAMPLE_WORDS) {
      const discs = parts.countBits(set[at] | set[at + 2], set[at + 1] | set[at + 3]);
      if (64 - discs > MOST_EMPTIES) continue;
      const place = random.below(count + 1) * SAMPLE_WORDS;
      for (let word = 0; word < SAMPLE_WORDS; word++) {
        samples[count * SAMPLE_WORDS + word] = samples[place + word];
        samples[place + word] = set[at + word];
      }
      count++;
    }
  }
  return samples.subarray(0, count * SAMPLE_WORDS);
}
