import { finish } from '../finish-search.js';
import { parts } from './engine-parts.js';
import { SAMPLE_WORDS } from './samples.js';

const { DISC, LARGE_STEP, MAX_STEPS, TERMS } = parts;

const layout = new parts.Layout(parts.LARGE_SHAPES);
const { codes, slots: SLOTS } = finish(parts.findCodes(layout));
const PLACINGS = layout.wordStarts.length * 2;
const FEATURES = PLACINGS + 3;
const TERMS_BY_EMPTIES = Array.from({ length: 65 }, (_, empties) =>
  Float64Array.from(parts.termsAt(empties)),
);

/** A slot learns at this rate over the root of its uses, but never faster than the limit. */
const RATE = 0.45;
const MAX_RATE = 0.015;
const MAX_WEIGHT = (MAX_STEPS * LARGE_STEP) / DISC;
/** Samples between two changes of pace. */
const CHUNK = 100_000;
/** Uses are counted on one sample in so many. */
const COUNT_ONE_IN = 4;

/** The large evaluation in floating point and in discs, and its fit to samples. */
export class Model {
  /** For each slot, a weight for each term. */
  weights = new Float32Array(SLOTS * TERMS);
  /** About how often the samples of the last fit use each slot. */
  uses = new Float32Array(SLOTS);
  #position = new parts.PatternPosition({ layout });
  #active = new Int32Array(FEATURES);

  /** The root-mean-square error on some samples, in discs. */
  error(samples) {
    let sum = 0;
    for (let at = 0; at < samples.length; at += SAMPLE_WORDS)
      sum += this.#errorAt(samples, at) ** 2;
    return Math.sqrt(sum / (samples.length / SAMPLE_WORDS));
  }

  /**
   * Ridge regression by one pass of gradient descent over shuffled samples, at a pace that falls to
   * zero. Each weight is held toward zero as if by `prior` samples, which tames the rare ones.
   */
  fit(samples, prior) {
    const count = samples.length / SAMPLE_WORDS;
    this.#countUses(samples);
    const rates = this.uses.map((used) => Math.min(MAX_RATE, RATE / Math.sqrt(used)));
    for (let first = 0; first < count; first += CHUNK) {
      const pace = 1 - first / count;
      const chunk = samples.subarray(first * SAMPLE_WORDS, (first + CHUNK) * SAMPLE_WORDS);
      this.#descend(chunk, rates, pace);
      this.#shrink(rates, (pace * prior * chunk.length) / samples.length);
    }
  }

  /** Pulls every weight toward zero, and keeps it within what a character can hold. */
  #shrink(rates, pull) {
    const { weights } = this;
    for (let slot = 0; slot < SLOTS; slot++) {
      const kept = 1 - pull * rates[slot];
      for (let at = slot * TERMS; at < (slot + 1) * TERMS; at++) {
        weights[at] = Math.max(-MAX_WEIGHT, Math.min(MAX_WEIGHT, weights[at] * kept));
      }
    }
  }

  #countUses(samples) {
    this.uses.fill(COUNT_ONE_IN / 2);
    for (let at = 0; at < samples.length; at += SAMPLE_WORDS * COUNT_ONE_IN) {
      this.#read(samples, at);
      for (const code of this.#active) this.uses[code >> 1] += COUNT_ONE_IN;
    }
  }

  // Training spends its time in the next two, so their eight terms are written out.

  #descend(samples, rates, pace) {
    const { weights } = this;
    const active = this.#active;
    for (let at = 0; at < samples.length; at += SAMPLE_WORDS) {
      const error = this.#errorAt(samples, at) * pace;
      const terms = TERMS_BY_EMPTIES[this.#position.empties];
      for (let feature = 0; feature < FEATURES; feature++) {
        const slot = active[feature] >> 1;
        const first = slot * TERMS;
        const step = error * rates[slot];
        const signed = step * (1 - 2 * (active[feature] & 1));
        weights[first] += signed * terms[0];
        weights[first + 1] += signed * terms[1];
        weights[first + 2] += signed * terms[2];
        weights[first + 3] += signed * terms[3];
        weights[first + 4] += step * terms[4];
        weights[first + 5] += step * terms[5];
        weights[first + 6] += step * terms[6];
        weights[first + 7] += step * terms[7];
      }
    }
  }

  /** How far a sample's label is above the evaluation. */
  #errorAt(samples, at) {
    const { weights } = this;
    const active = this.#active;
    this.#read(samples, at);
    const terms = TERMS_BY_EMPTIES[this.#position.empties];
    let value = 0;
    for (let feature = 0; feature < FEATURES; feature++) {
      const first = (active[feature] >> 1) * TERMS;
      const lead =
        weights[first] * terms[0] +
        weights[first + 1] * terms[1] +
        weights[first + 2] * terms[2] +
        weights[first + 3] * terms[3];
      const tempo =
        weights[first + 4] * terms[4] +
        weights[first + 5] * terms[5] +
        weights[first + 6] * terms[6] +
        weights[first + 7] * terms[7];
      value += lead * (1 - 2 * (active[feature] & 1)) + tempo;
    }
    return samples[at + 4] / DISC - value;
  }

  /** Finds the codes of the entries that a sample picks. */
  #read(samples, at) {
    const position = this.#position;
    const active = this.#active;
    position.loadBits(samples[at], samples[at + 1], samples[at + 2], samples[at + 3]);
    for (let placing = 0; placing < PLACINGS; placing++) {
      active[placing] = codes[position.entryOf(placing)];
    }
    active[PLACINGS] = codes[layout.myMobility + position.mobility()];
    active[PLACINGS + 1] = codes[layout.theirMobility + position.theirMobility()];
    active[PLACINGS + 2] = codes[layout.empties + position.empties];
  }
}
