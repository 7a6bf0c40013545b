import { describe, expect, it } from 'vitest';
import { score, withOddGame } from './support/odd-games.js';
import { ENGINES, newDatabase } from './support/scratch.js';
import { serve } from './support/serve.js';

const offering = (codes, board = 'bakery') =>
  withOddGame({ boards: { [board]: { game: 'odd', reward: { score: 500, codes } } } });

describe.each(ENGINES)('rewards on %s', (engine) => {
  it('gives a player one code from the score up, shows it again, and says when none is left', async () => {
    const server = await serve(await newDatabase(engine), offering(['BUN-1', 'BUN-2']));
    const [a, b, c] = await Promise.all([1, 2, 3].map(server.newPlayer));
    expect(await score(a, 'bakery', 499)).not.toHaveProperty('reward');
    expect(await a.board('bakery')).not.toHaveProperty('reward');
    expect((await score(a, 'bakery', 500)).reward).toBe('BUN-1');
    expect((await score(a, 'bakery', 900)).reward).toBe('BUN-1');
    await a.erase();
    expect((await score(a, 'bakery', 900)).reward).toBe('BUN-1');
    expect(await a.board('bakery')).toMatchObject({ rewardScore: 500, reward: 'BUN-1' });
    expect(JSON.stringify([await b.board('bakery'), await b.scores('bakery')])).not.toMatch(
      /BUN|noRewardLeft/,
    );

    expect((await score(b, 'bakery', 500)).reward).toBe('BUN-2');
    const empty = await score(c, 'bakery', 500);
    expect([empty.reward, empty.noRewardLeft]).toEqual([undefined, true]);
    expect((await server.anyone.board('bakery')).noRewardLeft).toBe(true);
  });

  it('follows a changed list, and never gives a code again, even on another board', async () => {
    const url = await newDatabase(engine);
    async function nextCodeUnder(codes, board = 'bakery') {
      const server = await serve(url, offering(codes, board));
      const { reward } = await score(await server.newPlayer(), board, 500);
      await server.close();
      return reward;
    }
    expect(await nextCodeUnder(['A', 'B', 'C'])).toBe('A');
    expect(await nextCodeUnder(['A', 'D', 'C'])).toBe('D');
    expect(await nextCodeUnder(['A', 'D'])).toBe(undefined);
    expect(await nextCodeUnder(['A', 'D', 'B'], 'renamed')).toBe('B');
  });
});
