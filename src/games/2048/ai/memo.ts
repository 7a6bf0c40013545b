const SLOT_BITS = 18;
const WORDS_PER_SLOT = 4;
const DEPTHS = 64;

/**
 * The transposition table: what a board, known by two 32-bit words, is worth at a depth. A new
 * entry replaces whatever was in its slot.
 */
export class Memo {
  private readonly words = new Int32Array(WORDS_PER_SLOT << SLOT_BITS);
  private readonly values = new Float32Array(this.words.buffer);
  /** Added to each stored depth, so that forgetting need not touch the table. */
  private era = 0;

  forget(): void {
    this.era = (this.era + DEPTHS) | 0;
  }

  slotOf(low: number, high: number, depth: number): number {
    const mixed = Math.imul(low, 0x9e3779b1) + Math.imul(high ^ (high >>> 15), 0x85ebca6b) + depth;
    return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> (32 - SLOT_BITS)) * WORDS_PER_SLOT;
  }

  holds(slot: number, low: number, high: number, depth: number): boolean {
    const { words } = this;
    return words[slot] === low && words[slot + 1] === high && words[slot + 2] === this.era + depth;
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
