import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { verifyReplay } from '../../src/entries/generated/headless.ts';
import { games } from '../../tools/catalogue.js';
import { resultOf } from '../support/play-back.js';

// A game that has none yet gets them from `node tools/record-fixtures.js`.
const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/format-1/${name}.json`, 'utf8'));

// If one of these fails, the rules have changed, and released replays no longer play as they did.
describe('replays of format 1', () => {
  it.each(games)('of $id give the score that they gave', async ({ id }) => {
    const { score, outcome } = fixture(`${id}.result`);
    expect(await verifyReplay(fixture(`${id}.replay`))).toMatchObject({ ok: true, score, outcome });
  });

  it.each(games)('of $id end in the state that they ended in', ({ id }) => {
    expect(resultOf(fixture(`${id}.replay`))).toEqual(fixture(`${id}.result`));
  });
});
