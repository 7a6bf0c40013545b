// What the benchmarks use of the source, to be loaded as one module.

export { hashText, Random } from '../../../src/core/random.js';
export { createEngine } from '../../../src/games/reversi/ai/engine.js';
export { MailboxPosition } from '../../../src/games/reversi/ai/mailbox-position.js';
export { PatternPosition } from '../../../src/games/reversi/ai/pattern-position.js';
export { cellsOf } from '../../../src/games/reversi/ai/request.js';
export { tables } from '../../../src/games/reversi/ai/weights.js';
export { OPENINGS } from '../../../src/games/reversi/opening-table.js';
