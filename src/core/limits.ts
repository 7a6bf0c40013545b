/** Characters in an option given as text, such as a board. */
export const MAX_OPTION_TEXT = 100_000;

/** Characters in an imported save or a replay. */
export const MAX_DOCUMENT_TEXT = 5_000_000;

/** Lists and objects inside one another, in a save or replay that is given as an object. */
export const MAX_DEPTH = 32;

/** Moves in an imported save or a replay. */
export const MAX_MOVES = 500_000;

/** Simulated time in a replay. */
export const MAX_REPLAY_MS = 2 * 60 * 60 * 1000;
