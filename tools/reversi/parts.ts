// The parts of the engine that the trainer and the benchmarks use, to be loaded as one module.
export { hashText, Random } from '../../src/core/random.js';
export { Endgame } from '../../src/games/reversi/ai/endgame.js';
export { closeIn } from '../../src/games/reversi/ai/exact.js';
export { Midgame } from '../../src/games/reversi/ai/midgame.js';
export { PatternPosition } from '../../src/games/reversi/ai/pattern-position.js';
export * from '../../src/games/reversi/ai/patterns.js';
export * from '../../src/games/reversi/ai/position.js';
export * from '../../src/games/reversi/ai/tables.js';
export * from '../../src/games/reversi/ai/large-tables.js';
export { MailboxPosition } from '../../src/games/reversi/ai/mailbox-position.js';
export { cellsOf } from '../../src/games/reversi/ai/request.js';
export { tables as trained } from '../../src/games/reversi/ai/weights.js';
export { resolveOptions } from '../../src/core/game-options.js';
export { rules } from '../../src/games/reversi/rules.js';
export { MASK_BITS, MASK_CODE } from '../../src/games/reversi/ai/sparse.js';
export { countBits } from '../../src/games/reversi/ai/bitboard.js';
export { OPENINGS } from '../../src/games/reversi/opening-table.js';
export { tables as largeTables } from '../../src/games/reversi/ai/large-weights.js';
