import { describe, expect, it, vi } from 'vitest';
import { refusalOf } from './support/client.js';
import { play } from './support/plays.js';
import { ENGINES, newDatabase } from './support/scratch.js';
import { serve, sharedServer } from './support/serve.js';
import { query } from './support/sql.js';

const entry = [
  { name: 'email', label: 'Your email', type: 'email', required: true },
  { name: 'town', label: 'Your town', type: 'text', required: false },
  { name: 'terms', label: 'I accept the terms', type: 'checkbox', required: true },
];
const boards = {
  form: { game: '2048', entry },
  once: { game: '2048', entry, attempts: 1 },
  prize: { game: '2048', entry, reward: { score: 0, codes: ['BUN-1', 'BUN-2'] } },
};

const filled = (email, more) => ({ entry: { email, terms: true, ...more } });

const storedFor = async (url, text) =>
  (await query(url, `select answered_at, body from answers where body like '%${text}%'`)).map(
    ({ answered_at, body }) => ({ time: Number(answered_at), answers: JSON.parse(body) }),
  );

describe.each(ENGINES)('entry forms on %s', (engine) => {
  const server = sharedServer(engine, { boards });

  it('asks once, and stores the answers with their time and wording until erasure', async () => {
    vi.setSystemTime('2030-01-01T12:00Z');
    const player = await server.newPlayer();
    const { entryVersion } = await player.board('form');
    for (const asker of [player, server.anyone])
      expect(await asker.board('form')).toMatchObject({ entry, needsEntry: true });
    expect(refusalOf(await player.start('form'))).toBe('422 entry-needed');
    const form = filled(' Ada@Example.org\u200b', { town: ' Ko\u0308ln\n<b>\0' });
    expect(refusalOf(await player.start('form', {}, { ...form, entryVersion: 'older' }))).toBe(
      '422 entry-needed',
    );
    await player.run('form', { ...form, entryVersion });
    const answers = ['Ada@Example.org', 'Köln <b>', true].map((value, place) => {
      const { name, label, type } = entry[place];
      return { name, label, type, value };
    });
    const stored = [{ time: Date.now(), answers }];

    vi.setSystemTime('2030-01-02T12:00Z');
    await player.run('form', filled('other@example.org'));
    const result = await player.finish('form', { moves: 1 });
    expect(await storedFor(server.databaseUrl, 'Ada@')).toEqual(stored);
    const seen = [
      result,
      await player.board('form'),
      await player.scores('form'),
      await player.log(result),
    ];
    expect(JSON.stringify(seen)).not.toMatch(/Ada@|Köln|needsEntry/);
    expect((await player.board('once')).needsEntry).toBe(true);

    await player.erase();
    expect(await storedFor(server.databaseUrl, 'Ada@')).toEqual([]);
    expect((await player.board('form')).needsEntry).toBe(true);
  });

  it('names the field of a bad answer, and spends no attempt on it', async () => {
    const player = await server.newPlayer();
    for (const [field, value] of [
      ...['', ' ', 'ada', 'ada@example', 'a da@example.org', 'a@b.org, c@d.org', 7].map((bad) => [
        'email',
        bad,
      ]),
      ['town', 'x'.repeat(501)],
      ['town', ['Bonn']],
      ['terms', false],
      ['terms', 'yes'],
      ['twon', 'Bonn'],
    ]) {
      const { status, body } = await player.start(
        'once',
        {},
        filled('bad@example.org', { [field]: value }),
      );
      expect([value, status, body.code, body.field]).toEqual([value, 422, 'bad-entry', field]);
    }
    await player.run('once', filled("o'neil+buns@mail.example.org", { town: '🥐'.repeat(500) }));
  });

  it('gives one email address its attempts once, however it is written, also after erasure', async () => {
    const owner = await server.newPlayer();
    await owner.run('once', filled('zoë@bäckerei.example'));
    await owner.erase();
    const other = await server.newPlayer();
    for (const email of [
      'ZOË@BÄCKEREI.example',
      'zoe\u0308@xn--bckerei-5wa.example',
      '\u00a0zoë＠bäckerei。ｅｘａｍｐｌｅ ',
      'mailto:zoë@bäckerei.example.',
    ])
      expect([email, refusalOf(await other.start('once', {}, filled(email)))]).toEqual([
        email,
        '403 no-attempts',
      ]);
    expect(await other.board('once')).toMatchObject({
      needsEntry: true,
      attemptsLeft: 1,
      run: null,
    });
    await other.run('once', filled('zoe@bäckerei.example'));
    await other.run('form', filled('zoë@bäckerei.example'));
  });

  it("gives one email address one code, and shows nothing of its owner's to another who gives it", async () => {
    const [owner, other] = [await server.newPlayer(), await server.newPlayer()];
    await owner.run('prize', filled('cy@example.org'));
    const won = await owner.finish('prize', { name: 'Cy' });
    const open = await owner.run('prize');
    const run = await other.run('prize', filled('CY@example.org'));
    const { body } = await other.send(run, { replay: play('2048', run, 0).replay() });
    expect([won.reward, body]).toEqual([
      'BUN-1',
      { score: 0, outcome: 'ended', rank: 2, total: 2 },
    ]);
    const board = await other.board('prize');
    expect(board.player).toMatchObject({ name: null, best: 0 });
    expect(JSON.stringify(board)).not.toMatch(RegExp(`BUN|${open.runId}|${won.runId}`));
  });

  it("keeps answers for keepDays after their player's last run", async () => {
    const url = await newDatabase(engine);
    vi.setSystemTime('2030-01-01T12:00Z');
    const before = await serve(url, { boards });
    const [gone, regular] = [await before.newPlayer(), await before.newPlayer()];
    await gone.run('form', filled('gone@example.org'));
    await regular.run('form', filled('regular@example.org'));
    vi.setSystemTime('2030-01-09T12:00Z');
    await regular.run('form');
    vi.setSystemTime('2030-01-12T12:00Z');
    await serve(url, { boards, keepDays: 10 });
    await expect.poll(() => storedFor(url, 'gone@'), { timeout: 60_000 }).toEqual([]);
    expect(await storedFor(url, 'regular@')).toHaveLength(1);
  });
});
