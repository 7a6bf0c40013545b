// What the benchmarks use of the source, to be loaded as one module.

export { hashText, Random } from '../../../src/core/random.js';
export { createEngine } from '../../../src/games/reversi/ai/engine.js';
export { MailboxPosition } from '../../../src/games/reversi/ai/mailbox-position.js';
export { PatternPosition } from '../../../src/games/reversi/ai/pattern-position.js';
export { cellsOf } from '../../../src/games/reversi/ai/request.js';
export { tables } from '../../../src/games/reversi/ai/weights.js';
export { tables as largeTables } from '../../../src/games/reversi/ai/large-weights.js';
export { unpackLargeTables } from '../../../src/games/reversi/ai/large-tables.js';
export { unpackTables } from '../../../src/games/reversi/ai/tables.js';
export { Midgame } from '../../../src/games/reversi/ai/midgame.js';
export { DISC } from '../../../src/games/reversi/ai/position.js';
export { OPENINGS } from '../../../src/games/reversi/opening-table.js';
