// Servers work the moves of levels 1 to 5 out again, so a replay that was made with one release
// must get the same moves from every later one. Never record these games anew.
import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { createEngine } from '../../../src/games/reversi/ai/engine.ts';
import { tables as largeTables } from '../../../src/games/reversi/ai/large-weights.ts';
import { tables } from '../../../src/games/reversi/ai/weights.ts';
import { OPENINGS } from '../../../src/games/reversi/opening-table.ts';
import { finish } from '../../../tools/finish-search.js';
import { times } from '../../support/depth.js';
import { reversi } from './create.js';
import { requestOf, tickingClock } from './support.js';

// In each game, one level played both sides.
// prettier-ignore
const GAMES = [
  [1, { size: 8, seed: 'frozen 1' }, 'f5d6c7f3c3d3e3d7g3d2c2f2e1b3c6f4c4b4d8h3a2c1c5g6e6c8f6e8d1g5h4e2g4g7b1e7b6a6a7b5h8g1b7b2a1h5a4a8g2f7f8h7g8a3h6f1h1a5b8h2'],
  [2, { size: 8, seed: 'frozen 2' }, 'd3c3e6d6c4f6b3b4f7e2f5g8e7c2c6a3b1d1g7f4b2e3f3c5a4f8b5a1f2g5g6c1h5a6d7g3g2e1a5d8e8h8h7h1c7b6b7h6h4a7g4h3d2b8c8a8f1g1h2a2'],
  [3, { size: 8, seed: 'frozen 3' }, 'f5f6d3f4e6c3c4e7b3e3g4g3e8h4f2e1g5c5d2c2b4e2f1g1d6b5h3h2c1f3d1b1b6h5b2h6g2g6g7c7d7h7b8c8f7a8d8h8g8h1a6a5c6a7a2b7f8a1a4a3'],
  [4, { size: 8, seed: 'frozen 4' }, 'c4e3f5g6e2c5c6e1f3g3g5e6f6g4h6e7d6f7h5f4d8c7d3d7f1g1h4h3d2h7f2c2c3d1c8b6b5a5e8f8g8b4g2h1h2b8a8g7h8b3a4b7b2a6a7a1b1c1a3a2'],
  [5, { size: 8, seed: 'frozen 5' }, 'd3c3f5e3d2e6f3g5g6c4b4g4c6c5b6b5d6c7d7a6f7f6f4a3h3b3c8e7f8h4h5c2g3e1b2e2d1f1f2a1g1h7h6h2b1g7a4c1a2h1a5g2a7a8h8g8b7d8e8b8'],
  [1, { size: 8, opening: 'varied', seed: 'frozen 1' }, 'e7f7c5e3f3c3c2c6f6f4g7g6h5e2b7b4g3g2f2h6b5b1h2g5a4g1c1d8d7f8g8h3f1d1b2h1e8c8b6h4h8h7g4a5a3b8a7a8a6e1a2a1'],
  [2, { size: 8, opening: 'varied', seed: 'frozen 2' }, 'd6g2b7a8d2c4b2e1f2g3b4c5f1f5f4c2g1a5b1c1b5h1a3g4b6e6h3g5h2h4f7d7e7g6b8d8e8b3f8c8c7a1g7a4a6h5a2h8g8h6h7a7'],
  [3, { size: 8, opening: 'varied', seed: 'frozen 3' }, 'f6e7f4g5d7c7d2e2f8f3e1f1g3d1d8e8b5f7c1b1b3g4h6f5g2h5g6e6g7g1h4h1h2h3c8c2g8h8a3b2h7b4a1b8a6b6a2a7b7a8a5'],
  [4, { size: 8, opening: 'varied', seed: 'frozen 4' }, 'e2f4g3d6c4b5a4b3e6g4b6e1g5h6g6d2b4h3c2a3c1d1f1a5h4h5f6h7a6a7g7h8f7e8b1h2g2h1g1a1a2b2a8d7e7d8c8c7f8g8b8b7'],
  [5, { size: 8, opening: 'varied', seed: 'frozen 5' }, 'd3c6f5f3d6d2g4f1f2g3h4h3h2d7d1e6c1g6e7f8c2f7g5e1g1h6e8d8b3a2a5a3a4a6b5g2c7b6c8b7g8b1a1b2b8a8a7h8h1g7h5h7'],
  [1, { size: 6, seed: 'frozen 1' }, 'e4e5d5e3b2c5f4f3f2b3e6f5a2b4a4a3d6f6c2e2b6d2c1a1a5a6e1f1b1d1c6b5'],
  [2, { size: 6, seed: 'frozen 2' }, 'e4c5b6e5b4e3e2a5a3c2f2a4a6f3d2f1f4b3e1d5b5f5c1d1b2b1f6c6e6d6a1a2'],
  [3, { size: 6, seed: 'frozen 3' }, 'e4e3d2e5f3c2f4d1c1b1f6f5e2e6d5d6c6c5b6f1e1f2a1b5b2b3a3a2b4a6a5a4'],
  [4, { size: 6, seed: 'frozen 4' }, 'b3d2e1b4d5e4c5c6a4b6e6c2d1a2f5e2b2a1b1c1d6f6f2f4e5a3a5a6b5f1e3f3'],
  [5, { size: 6, seed: 'frozen 5' }, 'd5e3f2f3f4c5d2e6b3c2d1e4f5a3b4c1b1e5b6c6f6e2d6b5e1f1a2a1b2a4a6a5'],
  [1, { size: 10, seed: 'frozen 1' }, 'e4d6d7f4c6b6d5c4g4f3d4c3f7e7d3h5b4a4g2g6h7e2g3h3g5h1b5c7i4h6e8d8c9i6g1j3i7g8j6d9i1g7j5i3i5b9a6f8i2j4j2b7c5h4a8j1a7i8e3j7b8c8e9h2a5f2f1d10h8a9i9d2e1j9b3d1f10j10j8f9h10g9e10c10c1h9a10a2g10b10a3b1i10c2a1b2'],
  [2, { size: 10, seed: 'frozen 2' }, 'd5d4e4d6c7c6e7f8c5b4d7e3g6g5h5b6g7f4a6d8d3h8c4h4e2d2c8b7g8e1a8b5f2f3f7a5h3c3a3b8g4f1d1a7c2h7g1i3i4g3d9f9a4j3g9e8j4f10i6h6i5j6j7i7j5b2b3c1h2j8a9i1g2h1h9i8g10e10e9j2d10c10a1c9b9h10i2b10a10b1j1a2i10i9j10j9'],
  [3, { size: 10, seed: 'frozen 3' }, 'f7g5d4e7f4g7g8e4d6g6h8e8e3d3h4d5c5c4d2h7d7c2b3a2d8c3b4d1c6g3g4h6b1a4b5f8a3c1a1b2e1e2f1h3a5f2i8h5e9c9d9b6i7f3a6c10d10g9g1g2f9c7h1h2c8e10i1f10i6h9i5i3g10a7i9i4a8b8j5h10b7j3a9j10j4j6j7j8b10a10i10j9j2i2j1b9'],
  [4, { size: 10, seed: 'frozen 4' }, 'd5f4g7d6e4d3g4d4c5c6c3e7d2b5d7e3g3g5c4f3h6f7g6h8b4a3b7a8d8i5b6h7i6h4a6a5a4h5i8a7i7f8b8j6j8g8c7h3j4e8c8i4j5j7d9f9e9f2g10g9j3h9g1f1e2g2h1h2e1a9i1i3h10c1i2j1j2d1c2b1i9b3b2f10d10e10b9a10c10a2c9b10a1j10j9i10'],
  [5, { size: 10, seed: 'frozen 5' }, 'g6g7f7g5h6e7g4h7h8i7g8i6h5i8e8f4i5h3j6j5d6j7d7h9d4f8h4i4e4c6d5c5j3j4c4f3e3c8g9d9g2h10g3h2i3j2j8j9f10d2f9e10d10e9d3g1c9g10i10e2d1c1b1c2h1b3d8c3b8b10f1c7b6b5b7a6e1f2a3b4a7a4a5b2a1a2c10j10i9b9a10i1j1i2a8a9'],
  [1, { size: 6, rules: 'free', seed: 'frozen 1' }, 'c4c2a2a1d3a6b4b5f5c1d6b3d1a3f4a4f6e1e6e3c5b6e5d4d5f1e2a5c3f3b1f2e4d2c6b2'],
  [2, { size: 6, rules: 'free', seed: 'frozen 2' }, 'f3f1d4a1c1a6d5f2d2a4c4c3e4e1b6f6e6c6a5c5a3d6a2d1e3e5e2f4b1b3f5b5d3b2c2b4'],
  [3, { size: 6, rules: 'free', seed: 'frozen 3' }, 'f1a6a1b6f6a3e1d5c3c6d1f3c4a5c1b1e4a4f5a2e6b4f2f4b2d6b5d2d4d3e5b3e3c5e2c2'],
  [4, { size: 6, rules: 'free', seed: 'frozen 4' }, 'f1a6c6f6a1b6f3d6e6f4b1a5f2f5a3a2a4d1c3d4e1c1c4c5e5d2b2d5c2b4b3b5d3e2e3e4'],
  [5, { size: 6, rules: 'free', seed: 'frozen 5' }, 'a6f6f1a1e1b1d1c1b6f5f2a2f3a3f4a4a5e6c6d6e2b2d2b3e3c2d3e5e4d5c4c3d4b4b5c5'],
  [1, { size: 8, rules: 'free', seed: 'frozen 1' }, 'g5b1h3a1c2a3a8d3c3b4f7g6b3f5a7a2c8e5h4h1d8g1h8a4c4c7h5f1d7f6b8b2g7b6f3f4f8c1d4c5e2h2e1e6d2f2d6e4h6e8a6g4e3h7g2d1b7g3a5d5e7g8b5c6'],
  [2, { size: 8, rules: 'free', seed: 'frozen 2' }, 'a8a1h1h8b5d4d6f7b2c6g1h6h4a2d7e4h2h7a3g8d1f1h3a5e6a4c4b1e1e2f4g5d2e8e3f8c7b8a7e5b6g3c8b4h5c3b3c2g4c5f6d8f2c1a6b7g6e7d3d5f5f3g2g7'],
  [3, { size: 8, rules: 'free', seed: 'frozen 3' }, 'a1a8e1h8h1h7a2b8a3c8h2e7b1c5h4f3h3e8h5f8c7d8g8a7c1c6d2d1b4d3f5h6g5f6e3e5c3d7g3g4d6d4f2b3c2f4e6b5a5d5g7b2f7g2b7b6c4a6f1g1a4g6e4e2'],
  [4, { size: 8, rules: 'free', seed: 'frozen 4' }, 'h8a8g8b8g1h1a1a7h7a6a3a5a2c8e8d8f8a4b1f1c1h2d1h3e1g3d6h4b5e4d3c6f3e6h6c3b3c2d7g2c4h5d2b2f6g4b6c5b4d5f5b7e7e2f2g6d4e3c7f7f4e5g5g7'],
  [5, { size: 8, rules: 'free', seed: 'frozen 5' }, 'h1h8a8a1a7h7g1h6h2g8f1b1e1c1d1a2h3a3h4a4h5a5a6f8b8e8c8d8e2b2f2b3g2c2f3c3e3b4f4c4g3e7e4f7g4f6b7g7f5g6d3b5d5e6c6d7d4d6g5d2e5c5b6c7'],
  [1, { size: 10, rules: 'free', seed: 'frozen 1' }, 'c1d9h9b5a10f9b8c10g2j10h2j1i1j9i8g1j6h1a9c3c6i7f1g5j4b6d4j7a1h7a8h5b1j5f10g7i3j2b4f3d8b10h3f4c7j8a6j3g4e6e3c5c2a2a7e10i6c4d10g10b9e1b3h10a3h6i10b7c9e2a4e9g9h4i9e5d2f2e8i4a5f7f8b2h8d5d3g8d6d7d1f6i2g6g3c8e7e4i5f5'],
  [2, { size: 10, rules: 'free', seed: 'frozen 2' }, 'd1j10h1e1a10i7a1j1a7b10a2i10j7b2c10a8d7i1f1a4h7f2j4j5a9b1c1e6c3d5b9j3a3g1a6j9a5c8d3j8d10h10g8f6e5g10g7g6c9f10c2e10c5j2i6j6d4h8e4h4c4e7g5f9d6d2h2g9i2f5i8g4d8d9h3h6i9b3i3f3g3h5e3c6c7i4i5h9b5b6b7b8f7f8e9e8g2f4e2b4'],
  [3, { size: 10, rules: 'free', seed: 'frozen 3' }, 'j1a1j10a10j2c10e10b10a8b1j3a2i10a3c4a9i1a4j4a7f10c1g8d7h1d1h9f7i8f1j9d10c7g10j8h10c3i9f3a6a5c9j7h5h8h7d8d9i6e9g9b6g4e1g1e8b2g7f8h6f9b5j6j5b9c8g6i4i7b8f6f5e6g5d6f4e3e5e7h4i3i5b7d3g3c6c5h2d4b4f2h3e2d2e4d5i2g2c2b3'],
  [4, { size: 10, rules: 'free', seed: 'frozen 4' }, 'j10a10j9a9j8b10j7c10i10j1a1d10a2a7b1j4a3i1a8f10e10a6h10g10j6j2c1h1j3j5d1g6h3f5e3c4e1b9c3g1c5b2c6e7f1i2b3g4h8f3d8c9d6c7h9d7f8f7e2d5h5i8e8g8e4e6i4h4f6e5h7i6d9g5i3h6a4a5i5b5g7c2d3e9c8g9d4f4g2g3f2h2d2f9b4b8b6b7i9i7'],
  [5, { size: 10, rules: 'free', seed: 'frozen 5' }, 'j10j1a1a10a2i1a3a9b1b10c1h1d1g1e1f1a4j2a5j3a6j4a7j5a8j6j9j7j8c10i10d10h10e10g10f10b2g2c2h2d2i2b3h3c3i3b4g4c4h4d3g3d4i4b5h5e2g5e3h6e4i5c5f2b6i6f4i7c6e5d5f3b7f5f6e8d7d9g8d6g6e6e7c7g7g9b8c8f7b9d8c9f8i8f9h7e9h9h8i9'],
];

const engine = createEngine(tables);
const digestOf = (text) => createHash('sha256').update(text).digest('hex').slice(0, 16);

/** Of the slower levels' moves, one in so many is worked out. Odd, so that both sides have a turn. */
const strideOf = (level, { size }) =>
  level < 4 ? 1 : times(level === 5 && size === 10 ? 17 : 5, 1);

describe('what replays depend on stays as released', () => {
  it.each(GAMES)('level %i with %j', (level, options, transcript) => {
    const game = reversi(options);
    for (const [index, move] of transcript.match(/\D\d+/g).entries()) {
      // A page that has met level 6 sends its weights with every request.
      const request = { ...requestOf(game), largeTables };
      // A search against the clock, such as a hint, must leave no trace in the level's move.
      if (index % 40 === 5) finish(engine.suggest({ ...request, timeMs: 10 }, tickingClock()));
      if (index % strideOf(level, options) === 0) {
        expect(finish(engine.suggest({ ...request, level }, () => 0)), `move ${index}`).toBe(move);
      }
      game.play(move);
    }
    expect(game.state.turn).toBe(null);
  });

  it('the weights', () => {
    expect(digestOf(tables)).toBe('ded54c866d19a58c');
  });

  it('the table of varied openings', () => {
    const openings = Object.values(OPENINGS).map((text) => text.trim().split(/\s+/));
    expect(digestOf(JSON.stringify(openings))).toBe('d687d6c09f7f9a92');
  });
});
