import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { fill } from '../bench/fill.js';
import { refusalOf } from './support/client.js';
import { play } from './support/plays.js';
import { jwt, SECRET } from './support/readers.js';
import { ENGINES, newDatabase } from './support/scratch.js';
import { serve, sharedServer } from './support/serve.js';
import { query } from './support/sql.js';

const game = { game: '2048', seed: 'one' };
const boards = {
  listed: { ...game, replays: false, reward: { score: 0, codes: ['TEA-1', 'TEA-2', 'TEA-3'] } },
  hidden: game,
  banned: game,
  counted: game,
  exported: game,
  sought: { ...game, reward: { score: 0, codes: ['BUN-1', 'Bün-12'] } },
  numbers: { ...game, reward: { score: 0, codes: ['000123', '12E5', 'MAR-1', '77'] } },
};

describe.each(ENGINES)('the admin on %s', (engine) => {
  const server = sharedServer(engine, { boards }, { ARCADE_PLAYER_SECRET: SECRET });
  const entriesOf = async (board, query = '') =>
    (await server.admin('GET', `boards/${board}/entries?${query}`)).body.entries;
  const markLatest = async (board, marks) =>
    server.admin('PATCH', `players/${(await entriesOf(board))[0].player}`, marks);

  it('needs its token on every route, and does not exist without one', async () => {
    const { token } = await server.newPlayer();
    const { paths } = (await server.anyone.get('/openapi.json')).body;
    const routes = Object.entries(paths)
      .filter(([path]) => path.includes('admin'))
      .flatMap(([path, methods]) =>
        Object.keys(methods).map((method) => [method.toUpperCase(), path.replace(/{\w+}/, '1')]),
      );
    expect(routes.length).toBe(26);
    for (const [index, [method, path]] of routes.entries()) {
      // So many wrong tokens at once would shut this address out.
      vi.setSystemTime(Date.UTC(2020, 0, 1, index));
      for (const sent of [undefined, token])
        expect(refusalOf(await server.call(method, path, { token: sent }))).toBe('401 bad-token');
    }
    const bare = await serve(await newDatabase(engine), { boards }, { ARCADE_ADMIN_TOKEN: ' ' });
    for (const path of ['/admin', '/admin/page.js', '/v1/admin/boards'])
      expect(refusalOf(await bare.call('GET', path, { token: 'undefined' }))).toBe('404 not-found');
  });

  it('lists, ranks and finds entries, and gives any replay', async () => {
    const [one, other] = [await server.newPlayer(), await server.newPlayer()];
    const best = await one.finish('listed', { name: '100% Fox' });
    await other.finish('listed', { name: 'Owl', moves: 20 });
    await one.finish('listed', { moves: 2 });
    const names = async (query) => (await entriesOf('listed', query)).map(({ name }) => name);
    expect(await names('')).toEqual(['100% Fox', 'Owl', '100% Fox']);
    expect(await names('limit=1&offset=1')).toEqual(['Owl']);
    expect(await names('best=week')).toEqual(['100% Fox', 'Owl']);
    expect(await names('search=fOX')).toEqual(['100% Fox', '100% Fox']);
    expect(await names('search=%25')).toEqual(['100% Fox', '100% Fox']);
    expect(await names('search=TEA-2')).toEqual(['Owl']);
    expect((await server.admin('GET', `entries/${best.runId}/replay`)).body).toEqual(best.replay);
    expect((await server.admin('GET', 'boards')).body.boards[0]).toMatchObject({
      name: 'listed',
      players: 2,
      codes: { given: 2, left: 1 },
    });
  });

  it('finds names and codes whatever their case and accents, and takes no sign for a pattern', async () => {
    for (const name of ['Émile', 'ΟΔΥΣΣΕΑΣ', 'a[*]?.\\^', 'İpek', 'Łukasz'])
      await (await server.newPlayer()).finish('sought', { name, moves: 0 });
    for (const [search, ...names] of [
      ['émile', 'Émile'],
      ['EMI', 'Émile'],
      ['bun-1', 'Émile'],
      ['BÜN-12', 'ΟΔΥΣΣΕΑΣ'],
      ['οδυσσέας', 'ΟΔΥΣΣΕΑΣ'],
      ['ipek', 'İpek'],
      ['lukasz', 'Łukasz'],
      ...['*', '[*]?', '.', '\\^'].map((signs) => [signs, 'a[*]?.\\^']),
      ['bun'],
    ]) {
      const found = await entriesOf('sought', `search=${encodeURIComponent(search)}`);
      expect([search, ...found.map(({ name }) => name)]).toEqual([search, ...names]);
    }
  });

  it('exports codes and ids so that a spreadsheet leaves them as they are', async () => {
    for (const sub of ['108234567890123456789', '007', '1.50', '42'])
      await server.as(jwt({ sub })).finish('numbers', { moves: 0 });
    const { body } = await server.admin('GET', 'boards/numbers/entries.csv');
    const rows = body
      .trimEnd()
      .split('\r\n')
      .slice(1)
      .map((line) => line.split(','));
    expect(rows.map((cells) => [cells[8], cells[11]])).toEqual([
      ["'108234567890123456789", "'000123"],
      ["'007", "'12E5"],
      ["'1.50", "'MAR-1"],
      ['42', '77'],
    ]);
  });

  it('bans, brings back and erases a player of many days, and finishes what a kill broke off', async () => {
    const url = await newDatabase(engine);
    const own = await serve(url, { boards: { long: game } });
    const player = await own.newPlayer();
    const dayOf = (index) => new Date(Date.UTC(2030, 0, 1 + index));
    for (let index = 0; index < 45; index++) {
      vi.setSystemTime(dayOf(index));
      await player.finish('long', { moves: (index * 7) % 11 });
    }
    const stored = async () => [
      await query(url, 'select * from standings order by span'),
      await query(url, 'select * from tallies order by span, level, bucket, block'),
    ];
    const before = await stored();
    await own.admin('PATCH', 'players/1', { banned: true });
    expect(await stored()).toEqual([[], []]);
    await own.admin('PATCH', 'players/1', { banned: false });
    expect(await stored()).toEqual(before);

    // An erasure leaves this when its process is killed.
    await query(url, 'update players set erased_to = 45, swept_to = 0');
    await serve(url, { boards: { long: game } });
    await expect.poll(() => query(url, 'select id from entries'), { timeout: 60_000 }).toEqual([]);
    expect(await stored()).toEqual([[], []]);
  });

  it('hides a name, whatever it is changed to, and keeps the score', async () => {
    const player = await server.newPlayer();
    const run = await player.finish('hidden', { name: 'Unkind' });
    const shown = async () =>
      (await server.anyone.scores('hidden')).entries.map(({ name, score }) => [name, score]);
    expect(await shown()).toEqual([['Unkind', run.score]]);
    expect((await markLatest('hidden', { nameHidden: true })).body).toEqual({
      nameHidden: true,
      banned: false,
    });
    expect(await shown()).toEqual([[null, run.score]]);
    await player.send(run, { replay: run.replay, name: 'Kind' });
    expect(await shown()).toEqual([[null, run.score]]);
    await markLatest('hidden', { nameHidden: false });
    expect(await shown()).toEqual([['Kind', run.score]]);
    await server.admin('DELETE', `players/${(await entriesOf('hidden'))[0].player}`);
    expect(await shown()).toEqual([]);
  });

  it('bans a player for good, whom neither erasure nor time brings back', async () => {
    const [fair, cheat] = [await server.newPlayer(), await server.newPlayer()];
    await fair.finish('banned', { moves: 5 });
    const { runId } = await cheat.finish('banned');
    const open = await cheat.run('banned');
    await markLatest('banned', { banned: true });
    expect(await fair.scores('banned')).toMatchObject({ total: 1, own: { rank: 1 } });
    expect(refusalOf(await fair.get(`/v1/entries/${runId}/replay`))).toBe('404 not-found');
    expect(refusalOf(await cheat.send(open, { replay: play('2048', open).replay() }))).toBe(
      '403 banned',
    );

    await cheat.erase();
    const idle = await server.newPlayer();
    vi.setSystemTime(Date.now() + 400 * 86_400_000);
    await serve(server.databaseUrl, { boards });
    await expect
      .poll(async () => (await idle.get('/v1/boards/banned')).status, { timeout: 60_000 })
      .toBe(401);
    expect(refusalOf(await cheat.start('counted'))).toBe('403 banned');
    expect((await cheat.board('banned')).banned).toBe(true);
    expect(refusalOf(await server.admin('PATCH', 'players/999999', { banned: true }))).toBe(
      '404 not-found',
    );
  });

  it('counts plays and finishes by day, each once', async () => {
    const player = await server.newPlayer();
    vi.setSystemTime('2030-01-01T12:00Z');
    await player.run('counted');
    const run = await player.finish('counted');
    await player.send(run, { replay: run.replay });
    vi.setSystemTime('2030-01-03T12:00Z');
    await player.run('counted');
    await player.erase();
    expect((await server.admin('GET', 'boards/counted/days')).body.days).toEqual([
      { day: '2030-01-03', plays: 1, finishes: 0 },
      { day: '2030-01-01', plays: 2, finishes: 1 },
    ]);
  });

  it('exports CSV in which no name is a formula', async () => {
    const written = {
      '=1+1': "'=1+1",
      '+1': "'+1",
      '-1': "'-1",
      '@A1': "'@A1",
      '\t=A1': "'=A1",
      '＝A1': "'＝A1",
      'a;=A1': `"a;'=A1"`,
      'a", =A1': `"a"",' =A1"`,
      'Zoë-Ann': 'Zoë-Ann',
    };
    for (const name of Object.keys(written))
      await (await server.newPlayer()).finish('exported', { name, moves: 0 });
    const { body, headers } = await server.admin('GET', 'boards/exported/entries.csv');
    const [head, ...lines] = body.trimEnd().split('\r\n');
    expect(headers.get('content-type')).toBe('text/csv; charset=utf-8');
    expect(head).toBe(
      'id,time,day,name,score,outcome,assisted,player,reader,nameHidden,banned,reward,game,variant',
    );
    expect(lines.map((line) => /^(?:[^,]+,){3}(.*),0,ended,false,/.exec(line)[1])).toEqual(
      Object.values(written),
    );
  });

  it('exports a long board whole, or breaks the download off', async () => {
    const url = await newDatabase(engine);
    const long = await serve(url, { boards: { long: game } });
    await fill(url, { entries: 1234, spans: ['all'], day: '2030-01-01', keys: ['key'] });
    const exported = () => long.admin('GET', 'boards/long/entries.csv');
    expect(new Set((await exported()).body.match(/^filled-\d+/gm)).size).toBe(1234);

    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    await query(url, 'alter table entries rename to gone');
    await expect(exported()).rejects.toThrow();
  });
});
