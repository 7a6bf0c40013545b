import { expect, it } from 'vitest';
import { createGame, verifyReplay } from '../../src/entries/generated/headless.ts';

it('reads a time limit as seconds or as a clock, and makes it part of the variant', () => {
  for (const timeLimit of [90, '90', ' 1:30 ', '01:30', '0:01:30', '１：３０', '90 s']) {
    const game = createGame('2048', { timeLimit });
    expect([game.options.timeLimit, game.variant], timeLimit).toEqual([90, 'timeLimit=90']);
  }
  for (const timeLimit of [undefined, '', 'None']) {
    const game = createGame('2048', { timeLimit });
    expect(['timeLimit' in game.options, game.variant]).toEqual([false, '']);
  }
  for (const timeLimit of [0, -5, '1:75', '1:3', 1.5, 'soon'])
    expect(() => createGame('2048', { timeLimit })).toThrow(/timeLimit.*such as 1:30/);
});

it('refuses a pool replay that runs past its time limit, which starts with the first move', async () => {
  const game = createGame('ball-pool', { timeLimit: 5 });
  const verdict = () => verifyReplay(game.replay(), { options: { timeLimit: 5 } });
  game.advance(60_000);
  game.play({ drop: 100 });
  game.advance(5000);
  expect(await verdict()).toMatchObject({ ok: true });
  game.advance(20);
  expect(await verdict()).toMatchObject({ ok: false, reason: expect.stringMatching(/time limit/) });
});

it('takes `daily` as the date in the listed zone', async () => {
  const codeOf = async (seed, timeZone) =>
    (
      await verifyReplay(createGame('2048', { seed }).replay(), {
        options: { seed: 'daily', timeZone },
      })
    ).code;
  // These two are 25 hours apart, so they never share a date.
  const [east, west] = ['Pacific/Kiritimati', 'Pacific/Pago_Pago'];
  const today = new Date().toLocaleDateString('sv', { timeZone: east });
  expect(await codeOf(today, east)).toBeUndefined();
  expect(await codeOf(today, west)).toBe('wrong-options');
  expect(await codeOf(today, 'Mars/Olympus')).toBe('bad-request');
});
