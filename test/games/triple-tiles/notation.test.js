import { describe, expect, it } from 'vitest';
import { block } from './players.js';
import { start, verifyReplay, winsBy } from './start.js';

const read = (layout) => start({ layout }).options.layout;
const SHAPE = [
  { x: 0, y: 0, layer: 0 },
  { x: 1, y: 0, layer: 0 },
  { x: 0.5, y: 0, layer: 1 },
];

describe('a layout', () => {
  it.each([
    ['JSON with a BOM and line breaks', `\ufeff${JSON.stringify(SHAPE, null, '\t')}\r\n`],
    ['another order', SHAPE.toReversed()],
    ['another origin', SHAPE.map((tile) => ({ ...tile, x: tile.x - 7.1, y: 2.3 }))],
    ['numbers as text', '[{"x":"0","y":"0"},{"x":" 1 ","y":0},{"x":"0,5","y":0,"layer":"1"}]'],
    ['a script literal', "[{x:0, y:0}, {'x':1, “y”:0}, {X:.5, Y:0, z:1, note:'top'},];"],
    ['a fenced block with a comment', '```json\n// logo\n[[0,0],[1,0],[0.5,0,1]]\n```'],
    ['triples', '[[0,0,0],[1,0],[0.5,0,1]]'],
    ['a wrapper', { tiles: SHAPE }],
  ])('is read from %s', (_, layout) => {
    expect(read(layout)).toEqual(SHAPE);
  });

  it.each([
    ['[{"x":0,', /layout=.*not valid JSON/],
    ['7', /must be a JSON list/],
    ['[]', /no tiles/],
    ['[{"x":0,"y":0},null]', /tile 2 is null/],
    ['[{"x":0}]', /tile 1's y is missing/],
    ['[{"x":"1,000","y":0}]', /tile 1's x is "1,000", not a number/],
    ['[{"x":true,"y":0}]', /tile 1's x is true/],
    ['[{"x":0,"y":0,"layer":0.5}]', /layer is 0.5, not a whole number/],
    ['[[0,0],[5,5],[0.5,0.9]]', /tile 3 at \(0.5, 0.9\) overlaps tile 1 at \(0, 0\) in layer 0/],
    ['[[0,0],[1e9,0]]', /x values span more than the limit/],
    ['[["1e999",0]]', /x values span more than the limit/],
    [`[${' '.repeat(100_000)}]`, /100 kB/],
    [block(1201, 1, 1), /1201 tiles, over the limit of 1,200/],
  ])('is refused with the cause, case %#', (layout, message) => {
    expect(() => read(layout)).toThrow(message);
  });

  it.each([1, 2, 4, 5])('of %i tiles is padded within its outline', (count) => {
    const layout = block(count, 1, 1);
    const game = start({ layout });
    expect(game.state.tiles).toHaveLength(Math.ceil(count / 3) * 3);
    expect(game.state.tiles.slice(0, count)).toMatchObject(layout);
    expect([game.state.width, game.state.height]).toEqual([count, 1]);
    expect(winsBy(game, game.solution())).toBe(true);
  });

  it('reads its own canonical form back, so replays verify', async () => {
    const layout = block(5, 2, 2).map((tile) => ({ ...tile, x: tile.x + 1 / 3, y: tile.y - 0.7 }));
    const game = start({ layout });
    expect(read(JSON.stringify(game.options.layout))).toEqual(game.options.layout);
    winsBy(game, game.solution());
    const verdict = await verifyReplay(JSON.stringify(game.replay()), { options: { layout } });
    expect(verdict).toMatchObject({ ok: true, outcome: 'won', score: game.score });
  });
});
