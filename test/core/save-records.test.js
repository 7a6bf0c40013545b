import { expect, it } from 'vitest';
import { latestOf } from '../../src/core/save-records.ts';

it('of two closing records that continue one game, the longer is taken, in either order', () => {
  const closing = (writer, moveCount) => ({
    revision: { writer, count: 1 },
    from: 0,
    moveCount,
    run: {},
  });
  const records = [closing('first', 21), closing('second', 1)];
  for (const stored of [records, records.toReversed()])
    expect(latestOf(stored).head).toBe(records[0]);
});
