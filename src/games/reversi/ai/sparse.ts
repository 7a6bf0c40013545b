// Most weights are zero, and gzip spends a bit or more on each. So only the others are written out.

/** A character of a mask is this code plus a bit for each of six weights, set where it is not zero. */
export const MASK_CODE = 48;
export const MASK_BITS = 6;

/** Spreads `values` over a text of this length, with `zero` wherever the mask has no bit. */
export function spreadOut(length: number, zero: string, mask: string, values: string): string {
  const codes = new Uint8Array(length).fill(zero.charCodeAt(0));
  for (let at = 0, next = 0; at < length; at++) {
    const bits = mask.charCodeAt(Math.floor(at / MASK_BITS)) - MASK_CODE;
    if ((bits >> (at % MASK_BITS)) & 1) codes[at] = values.charCodeAt(next++);
  }
  return new TextDecoder().decode(codes);
}
