/** In characters. Some mailers and servers cut a longer address. */
export const LONGEST_LINK = 2000;

/** A sender's moves that take longer than this to check count as no more than the sender's word. */
export const LONGEST_CHECK_MS = 8000;
