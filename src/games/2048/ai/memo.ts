const SLOT_BITS = 16;
const WORDS_PER_SLOT = 4;
/** Depths are kept apart, so that the many cheap entries cannot push out the few costly ones. */
const TIERS = 4;

export const MAX_DEPTH = 24;

/**
 * The transposition table: what a board, known by two 32-bit words, is worth at a depth. A new
 * entry replaces whatever was in its slot.
 */
export class Memo {
  private readonly words = new Int32Array((TIERS * WORDS_PER_SLOT) << SLOT_BITS);
  private readonly values = new Float32Array(this.words.buffer);
  /** Added to each stored depth, so that forgetting need not touch the table. */
  private era = 0;
  private topic: number | undefined;

  /** Forgets everything, unless the search before had the same topic. */
  begin(topic?: number): void {
    if (topic === undefined || topic !== this.topic) this.era += MAX_DEPTH;
    this.topic = topic;
  }

  slotOf(low: number, high: number, depth: number): number {
    const mixed = Math.imul(low + depth, 0x9e3779b1) ^ Math.imul(high ^ (high >>> 15), 0x85ebca6b);
    const index = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> (32 - SLOT_BITS);
    return ((Math.min(depth >> 1, TIERS - 1) << SLOT_BITS) | index) * WORDS_PER_SLOT;
  }

  holds(slot: number, low: number, high: number, depth: number): boolean {
    const { words } = this;
    return (
      words[slot] === low &&
      words[slot + 1] === high &&
      words[slot + 2] === ((this.era + depth) | 0)
    );
  }

  read(slot: number): number {
    return this.values[slot + 3];
  }

  /** Gives the value back as rounded, so that a hit and a miss agree. */
  write(slot: number, low: number, high: number, depth: number, value: number): number {
    const { words } = this;
    words[slot] = low;
    words[slot + 1] = high;
    words[slot + 2] = this.era + depth;
    this.values[slot + 3] = value;
    return this.read(slot);
  }
}
