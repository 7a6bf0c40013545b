import { describe, expect, it, vi } from 'vitest';
import { refusalOf } from './support/client.js';
import { score, withOddGame } from './support/odd-games.js';
import { jwt, SECRET } from './support/readers.js';
import { ENGINES } from './support/scratch.js';
import { sharedServer } from './support/serve.js';

const config = withOddGame({
  boards: { daily: { game: 'odd', seed: 'daily' }, other: { game: 'odd', periods: ['all'] } },
  blockedWords: ['Dummkopf'],
});

describe.each(ENGINES)('leagues on %s', (engine) => {
  const server = sharedServer(engine, config, { ARCADE_PLAYER_SECRET: SECRET });
  const reader = (name) => server.as(jwt({ sub: name, name, exp: 4e9 }));
  const found = ({ token }, name) => server.call('POST', '/v1/leagues', { token, body: { name } });
  const leaguesOf = async (player) => (await player.get('/v1/leagues')).body.leagues;
  const membersOf = async (player, { id }) =>
    (await player.get(`/v1/leagues/${id}/members`)).body.members;
  const remove = ({ token }, { id }, member) =>
    server.call('DELETE', `/v1/leagues/${id}/members/${member}`, { token });
  const renew = ({ token }, { id }) => server.call('POST', `/v1/leagues/${id}/invite`, { token });

  async function leagueOf(founder, ...others) {
    const { body: league } = await found(founder, 'Third floor');
    for (const player of others)
      expect((await player.accept(league)).body).toEqual({ league: league.id });
    return league;
  }

  it("lists its members' day, and a week as the sum of each day's best, on every board", async () => {
    const [ada, bo, cy, outsider] = ['Ada', 'Bo', 'Cy', 'Outsider'].map(reader);
    for (const [day, player, points] of [
      ['06', ada, 500],
      ['07', ada, 90],
      ['07', bo, 30],
      ['07', bo, 50],
      ['08', outsider, 999],
      ['08', bo, 60],
      ['08', cy, 60],
      ['08', ada, 10],
    ]) {
      vi.setSystemTime(`2030-01-${day}T12:00Z`);
      await score(player, 'daily', points);
    }
    await score(cy, 'other', 7);
    const { id } = await leagueOf(ada, bo, cy, bo);
    const rows = async (board, query) =>
      (await cy.scores(board, `league=${id}&${query}`)).entries.map(
        ({ rank, name, score }) => `${rank} ${name} ${score}`,
      );
    expect(await rows('daily', '')).toEqual(['1 Bo 60', '2 Cy 60', '3 Ada 10']);
    expect(await rows('daily', 'day=yesterday')).toEqual(['1 Ada 90', '2 Bo 50']);
    expect(await rows('daily', 'period=week')).toEqual(['1 Bo 110', '2 Ada 100', '3 Cy 60']);
    expect(await rows('other', 'period=week')).toEqual(['1 Cy 7']);
    expect(await cy.scores('daily', `league=${id}&period=week&limit=1`)).toMatchObject({
      from: '2030-01-07',
      total: 3,
      entries: [{ name: 'Bo', watchable: false }],
      own: { rank: 3 },
      around: [{ name: 'Bo' }, { name: 'Ada' }],
    });

    for (const asker of [outsider, reader('Nobody'), server.anyone])
      for (const league of [id, ''])
        expect(refusalOf(await asker.get(`/v1/boards/daily/scores?league=${league}`))).toBe(
          '404 not-found',
        );
    for (const answer of [
      outsider.get(`/v1/leagues/${id}/members`),
      renew(outsider, { id }),
      remove(outsider, { id }, 'me'),
    ])
      expect(refusalOf(await answer)).toBe('404 not-found');
  });

  it('lets the founder remove a member and renew the link, and anyone leave', async () => {
    const [di, ed, flo] = ['Di', 'Ed', 'Flo'].map(reader);
    const league = await leagueOf(di, ed, flo);
    const preview = (asker, { invite }) => asker.get(`/v1/invites/${invite}`);
    const shown = { name: 'Third floor', size: 3 };
    expect((await preview(server.anyone, league)).body).toEqual({ league: shown });
    expect((await preview(ed, league)).body).toEqual({ league: shown, id: league.id });
    expect(await leaguesOf(ed)).toEqual([{ ...league, ...shown, isFounder: false }]);
    const members = await membersOf(ed, league);
    expect(members).toMatchObject([
      { name: 'Di', isFounder: true, isOwn: false },
      { name: 'Ed', isFounder: false, isOwn: true },
      { name: 'Flo', isFounder: false, isOwn: false },
    ]);
    for (const answer of [remove(ed, league, members[2].id), renew(ed, league)])
      expect(refusalOf(await answer)).toBe('403 founder-only');

    expect((await remove(di, league, members[1].id)).status).toBe(204);
    await ed.erase();
    expect([await leaguesOf(ed), refusalOf(await ed.accept(league))]).toEqual([[], '403 removed']);
    const { body: renewed } = await renew(di, league);
    for (const answer of [preview(ed, league), ed.accept(league)])
      expect(refusalOf(await answer)).toBe('404 not-found');
    await ed.accept(renewed);

    await remove(di, league, 'me');
    expect(await leaguesOf(flo)).toMatchObject([{ size: 2, isFounder: true }]);
    await di.accept(renewed);
    await flo.erase();
    expect(await membersOf(di, league)).toMatchObject([
      { name: 'Ed', isFounder: true },
      { name: 'Di' },
    ]);
    await Promise.all([remove(ed, league, 'me'), di.erase()]);
    expect(refusalOf(await preview(ed, renewed))).toBe('404 not-found');
  });

  it('passes its name through the filter, and shows no name that the admin has hidden', async () => {
    const [founder, rude] = ['Founder', 'Unkind'].map(reader);
    for (const name of ['Dummkopf club', ' ', 'x'.repeat(25)])
      expect(refusalOf(await found(founder, name))).toBe('422 bad-name');
    const league = await leagueOf(founder, rude);
    await score(rude, 'other', 1);
    const [{ player }] = (await server.admin('GET', 'boards/other/entries?search=Unkind')).body
      .entries;
    await server.admin('PATCH', `players/${player}`, { nameHidden: true });
    expect(await membersOf(founder, league)).toMatchObject([{ name: 'Founder' }, { name: null }]);
    expect((await founder.scores('other', `league=${league.id}`)).entries).toMatchObject([
      { name: null },
    ]);
  });

  it('has at most 200 members, each in at most 20 leagues, however many ask at once', async () => {
    const keen = reader('Keen');
    const founded = await Promise.all(Array.from({ length: 22 }, () => found(keen, 'Mine')));
    expect(founded.filter(({ status }) => status !== 201).map(refusalOf)).toEqual(
      Array(2).fill('403 too-many-leagues'),
    );
    const league = await leagueOf(reader('Popular'));
    expect(refusalOf(await keen.accept(league))).toBe('403 too-many-leagues');

    const refused = [];
    for (let round = 0; round < 21; round++) {
      const answers = await Promise.all(
        Array.from({ length: 10 }, (_, at) => reader(`Fan ${round}.${at}`).accept(league)),
      );
      refused.push(...answers.filter(({ status }) => status !== 200).map(refusalOf));
    }
    expect(refused).toEqual(Array(11).fill('409 full'));
  });
});
