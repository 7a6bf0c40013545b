import { finish } from '../finish-search.js';
import { parts } from './engine-parts.js';
import { SAMPLE_WORDS } from './self-play.js';

const { DISC, EMPTIES, MY_MOBILITY, PHASE_SCALE, PLACING_STARTS, THEIR_MOBILITY, phaseOf } = parts;

export const { slots, count: SLOTS } = finish(parts.findSlots());
const PLACINGS = PLACING_STARTS.length;
const FEATURES = PLACINGS + 3;

/** Each weight is held toward zero as if by this many samples, which tames the rare ones. */
const BASE_PRIOR = 12;
const SLOPE_PRIOR = 24;
const MAX_RATE = 0.02;

/** The evaluation in floating point and in discs, and its fit to samples by gradient descent. */
export class Model {
  /** A base and a slope for each slot. */
  weights = new Float32Array(SLOTS * 2);
  /** Slots that fitting must leave alone. */
  frozen = new Uint8Array(SLOTS);
  #position = new parts.PatternPosition(new Int32Array(0));
  #active = new Int32Array(FEATURES);
  #phase = 0;

  /** The weights as the engine takes them. */
  spread() {
    const at = (kind) => (slot) => Math.round(this.weights[slot * 2 + kind] * DISC);
    return finish(parts.spreadWeights(slots, at(0), at(1)));
  }

  /** How often the samples use each slot. */
  countUses(samples) {
    const uses = new Float32Array(SLOTS);
    for (let at = 0; at < samples.length; at += SAMPLE_WORDS) {
      this.#read(samples, at);
      for (let feature = 0; feature < FEATURES; feature++) uses[this.#active[feature]]++;
    }
    return uses;
  }

  /** The root-mean-square error on some samples, in discs. */
  error(samples) {
    let sum = 0;
    for (let at = 0; at < samples.length; at += SAMPLE_WORDS) sum += this.#read(samples, at) ** 2;
    return Math.sqrt(sum / (samples.length / SAMPLE_WORDS));
  }

  /** Ridge regression on shuffled samples. Rare slots learn faster, and every rate falls to zero. */
  fit(samples, uses, epochs, pace = 1) {
    const { weights } = this;
    const active = this.#active;
    const rates = uses.map((used, slot) =>
      this.frozen[slot] ? 0 : pace * Math.min(MAX_RATE, 0.15 / Math.sqrt(used)),
    );
    for (let epoch = 0; epoch < epochs; epoch++) {
      for (let at = 0; at < samples.length; at += SAMPLE_WORDS) {
        const error = this.#read(samples, at);
        const phase = this.#phase;
        const remaining = 1 - (epoch + at / samples.length) / epochs;
        for (let feature = 0; feature < FEATURES; feature++) {
          const slot = active[feature];
          const rate = rates[slot] * remaining;
          const share = 1 / uses[slot];
          weights[slot * 2] += rate * (error - BASE_PRIOR * share * weights[slot * 2]);
          weights[slot * 2 + 1] +=
            rate * (error * phase - SLOPE_PRIOR * share * weights[slot * 2 + 1]);
        }
      }
    }
  }

  /** Finds the slots that a sample uses, and gives how far its label is above the evaluation. */
  #read(samples, at) {
    const { weights } = this;
    const position = this.#position;
    const active = this.#active;
    position.loadBits(samples[at], samples[at + 1], samples[at + 2], samples[at + 3]);
    for (let placing = 0; placing < PLACINGS; placing++) {
      active[placing] = slots[position.entryOf(placing)];
    }
    active[PLACINGS] = slots[MY_MOBILITY + position.mobility()];
    active[PLACINGS + 1] = slots[THEIR_MOBILITY + position.theirMobility()];
    active[PLACINGS + 2] = slots[EMPTIES + position.empties];
    const phase = (this.#phase = phaseOf(position.empties) / PHASE_SCALE);
    let value = 0;
    for (let feature = 0; feature < FEATURES; feature++) {
      value += weights[active[feature] * 2] + phase * weights[active[feature] * 2 + 1];
    }
    return samples[at + 4] / DISC - value;
  }
}

/** Several sets of samples as one, in random order. */
export function shuffleTogether(sets, random) {
  const samples = new Int32Array(sets.reduce((length, set) => length + set.length, 0));
  let count = 0;
  for (const set of sets) {
    for (let at = 0; at < set.length; at += SAMPLE_WORDS, count++) {
      const place = random.below(count + 1) * SAMPLE_WORDS;
      for (let word = 0; word < SAMPLE_WORDS; word++) {
        samples[count * SAMPLE_WORDS + word] = samples[place + word];
        samples[place + word] = set[at + word];
      }
    }
  }
  return samples;
}
