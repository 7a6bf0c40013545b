import { INFINITE, NO_MOVE } from './position.js';

// An entry is eight words: four of key, then these. Two entries share a bucket.
const LOWER = 4;
const UPPER = 5;
const MOVE = 6;
/** (era << 8) | depth, so that the entry with the lowest stamp is the one least worth keeping. */
const STAMP = 7;
const WORDS = 8;

export const MISSING = -1;

/** What earlier searches of a position found: bounds on its score, and its best move. */
export class TranspositionTable {
  /** The position that `find` and `store` are about. */
  readonly key = new Int32Array(4);
  private readonly words: Int32Array;
  private readonly shift: number;
  private firstStamp = 1 << 8;

  constructor(bucketBits: number) {
    this.words = new Int32Array((2 * WORDS) << bucketBits);
    this.shift = 32 - bucketBits;
  }

  /** Takes no time: older entries are just no longer believed. */
  clear(): void {
    this.firstStamp += 1 << 8;
    if (this.firstStamp < 1 << 29) return;
    this.words.fill(0);
    this.firstStamp = 1 << 8;
  }

  find(): number {
    const first = this.bucket();
    return this.holdsKey(first) ? first : this.holdsKey(first + WORDS) ? first + WORDS : MISSING;
  }

  depthAt(entry: number): number {
    return this.words[entry + STAMP] & 255;
  }

  lowerAt(entry: number): number {
    return this.words[entry + LOWER];
  }

  upperAt(entry: number): number {
    return this.words[entry + UPPER];
  }

  moveAt(entry: number): number {
    return entry === MISSING ? NO_MOVE : this.words[entry + MOVE];
  }

  /** Records the result of a search between `alpha` and `beta`. */
  store(depth: number, alpha: number, beta: number, score: number, move: number): void {
    const { words, key } = this;
    const stamp = this.firstStamp + depth;
    let entry = this.find();
    const isNew = entry === MISSING;
    if (isNew) {
      entry = this.bucket();
      // An entry of an earlier search counts as empty, so that such searches leave no trace.
      const held = words[entry + STAMP];
      if (held >= this.firstStamp && words[entry + WORDS + STAMP] < held) entry += WORDS;
      for (let word = 0; word < 4; word++) words[entry + word] = key[word];
    } else if (words[entry + STAMP] > stamp) return;

    if (isNew || words[entry + STAMP] < stamp) {
      words[entry + LOWER] = -INFINITE;
      words[entry + UPPER] = INFINITE;
      words[entry + STAMP] = stamp;
    }
    if (score > alpha) words[entry + LOWER] = score;
    if (score < beta) words[entry + UPPER] = score;
    if (score > alpha || isNew) words[entry + MOVE] = move;
  }

  private bucket(): number {
    const { key } = this;
    let hash = Math.imul(key[0], 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15) ^ key[1], 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 15) ^ key[2], 0xc2b2ae35);
    hash = Math.imul(hash ^ (hash >>> 15) ^ key[3], 0x27d4eb2f);
    return (hash >>> this.shift) * 2 * WORDS;
  }

  private holdsKey(entry: number): boolean {
    const { words, key } = this;
    return (
      words[entry] === key[0] &&
      words[entry + 1] === key[1] &&
      words[entry + 2] === key[2] &&
      words[entry + 3] === key[3] &&
      words[entry + STAMP] >= this.firstStamp
    );
  }
}
