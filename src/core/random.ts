/** Stirs 32 bits so that every input bit reaches every output bit. */
function stir(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** Reduces text to 32 bits. Seeds and stored checksums depend on the exact result. */
export function hashText(text: string): number {
  let hash = text.length;
  for (let index = 0; index < text.length; index++) {
    hash = stir(hash + text.charCodeAt(index));
  }
  return hash;
}

/**
 * A seeded generator in integer arithmetic, so every engine draws the same numbers. Its whole
 * state is one integer, which a game keeps in its own state.
 */
export class Random {
  constructor(public state: number) {}

  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return Math.floor(((stir(this.state) >>> 0) / 0x1_0000_0000) * bound);
  }
}
