import { describe, expect, it, vi } from 'vitest';
import { oddReplay, score, withOddGame } from './support/odd-games.js';
import { jwt, SECRET } from './support/readers.js';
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

  it('gives one address ten codes a day, and the next player theirs later or elsewhere', async () => {
    const codes = Array.from({ length: 14 }, (_, index) => `BUN-${index + 1}`);
    const config = { proxies: 1, boards: { bakery: { game: 'odd', reward: { score: 1, codes } } } };
    const env = { ARCADE_PLAYER_SECRET: SECRET };
    const server = await serve(await newDatabase(engine), withOddGame(config), env);
    vi.setSystemTime('2030-01-01T15:00Z');
    for (const code of codes.slice(0, 10))
      expect((await score(await server.newPlayer(), 'bakery', 1)).reward).toBe(code);

    const [patient, moving, loser] = await Promise.all([1, 2, 3].map(server.newPlayer));
    const rewardWaitsUntil = '2030-01-02T00:00:00.000Z';
    const run = await patient.run('bakery');
    const send = async () => (await patient.send(run, { replay: oddReplay(run, {}) })).body;
    const waiting = { score: 1, outcome: 'won', rank: 11, total: 11, rewardWaitsUntil };
    expect([await send(), await send()]).toEqual([waiting, waiting]);
    expect(await patient.board('bakery')).toMatchObject({ rewardWaitsUntil });
    expect((await score(server.as(jwt({ sub: 'a' })), 'bakery', 1)).reward).toBe('BUN-11');

    await score(moving, 'bakery', 1);
    const elsewhere = { token: moving.token, headers: { 'x-forwarded-for': '192.0.2.1' } };
    expect((await server.call('GET', '/v1/boards/bakery', elsewhere)).body.reward).toBe('BUN-12');

    await score(loser, 'bakery', 0);
    vi.setSystemTime(rewardWaitsUntil);
    expect(await loser.board('bakery')).not.toHaveProperty('reward');
    const board = await patient.board('bakery');
    expect([board.reward, board.rewardWaitsUntil]).toEqual(['BUN-13', undefined]);
    expect((await send()).reward).toBe('BUN-13');
  });

  it('gives one code of each tier reached, and tells which tiers are empty', async () => {
    const rewards = [
      { score: 900, label: 'A cake', codes: ['CAKE-1'] },
      { score: 100, label: 'A bun', codes: ['BUN-1', 'BUN-2'] },
    ];
    const server = await serve(
      await newDatabase(engine),
      withOddGame({ boards: { bakery: { game: 'odd', title: 'Bake off', rewards } } }),
    );
    const [a, b] = await Promise.all([1, 2].map(server.newPlayer));
    const [bun, cake] = [
      { label: 'A bun', code: 'BUN-1' },
      { label: 'A cake', code: 'CAKE-1' },
    ];
    expect(await score(a, 'bakery', 99)).not.toHaveProperty('rewards');
    expect(await score(a, 'bakery', 900)).toMatchObject({ rewards: [bun, cake], reward: 'CAKE-1' });
    expect(await score(a, 'bakery', 100)).toMatchObject({ rewards: [bun], reward: 'BUN-1' });
    const board = await a.board('bakery');
    expect(board).toMatchObject({
      title: 'Bake off',
      rewards: [bun, cake],
      reward: 'CAKE-1',
      rewardScore: 100,
    });
    expect([board.rewardTiers, board.noRewardLeft]).toEqual([
      [
        { score: 100, label: 'A bun' },
        { score: 900, label: 'A cake', noneLeft: true },
      ],
      undefined,
    ]);
    expect(await score(b, 'bakery', 900)).toMatchObject({
      rewards: [{ code: 'BUN-2' }],
      noRewardLeft: true,
    });
    expect((await server.anyone.board('bakery')).noRewardLeft).toBe(true);
  });

  it('gives an address with room for one more code the best, and owes it the rest', async () => {
    const rewards = [
      { score: 1, codes: ['BUN'] },
      { score: 2, codes: ['CAKE'] },
    ];
    const config = {
      limits: { codesPerAddress: 1 },
      boards: { bakery: { game: 'odd', every: 'week', rewards } },
    };
    vi.setSystemTime('2030-01-01T15:00Z');
    const server = await serve(await newDatabase(engine), withOddGame(config));
    const player = await server.newPlayer();
    const rewardWaitsUntil = '2030-01-02T00:00:00.000Z';
    expect(await score(player, 'bakery', 2)).toMatchObject({
      rewards: [{ code: 'CAKE' }],
      rewardWaitsUntil,
    });
    vi.setSystemTime(rewardWaitsUntil);
    expect((await player.board('bakery')).rewards).toMatchObject([
      { code: 'BUN' },
      { code: 'CAKE' },
    ]);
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
