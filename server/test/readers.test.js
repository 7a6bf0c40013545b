// One record for each player: on several devices, on a shared one, and through outages.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { useDevices } from './support/devices.js';
import { linkTo } from './support/link.js';
import { inSeconds, jwt, SECRET } from './support/readers.js';
import { ENGINES, newDatabase } from './support/scratch.js';
import { serve, sharedServer } from './support/serve.js';

const small = { game: '2048', options: { size: 3 } };
const daily = { ...small, seed: 'daily', attempts: 1 };
const env = { ARCADE_PLAYER_SECRET: SECRET };
const rush = { game: '2048', options: { timeLimit: 3 }, attempts: 1, graceSeconds: 1 };
const puzzle = '..4678912672195348198342567859761423426853791713924856961537284287419635345286179';
const server = sharedServer(
  'SQLite',
  {
    origins: ['*'],
    boards: {
      numbers: { game: '2048', options: { undos: 5 }, seed: 'daily', attempts: 1 },
      daily,
      older: daily,
      ranks: daily,
      free: small,
      members: { ...small, readersOnly: true },
      soon: { game: '2048', options: { timeLimit: 15 }, opens: '2099-03-01T09:00Z' },
      shut: { ...small, closes: '2020-01-01' },
      pool: { game: 'ball-pool', attempts: 1 },
      rush: { ...rush, seed: 's0', reward: { score: 0, codes: ['BUN-rush'] } },
      lull: { ...rush, seed: 's19', reward: { score: 0, codes: ['BUN-lull'] } },
      sprint: { ...rush, game: 'sudoku', options: { timeLimit: 3, puzzle }, rankBy: 'time' },
      problem: { game: 'reversi', attempts: 1, puzzles: { '2031-03-04': { moves: 'f5d6c3d3' } } },
      versus: { game: 'reversi', seed: 'daily', options: { opening: 'varied' } },
    },
  },
  env,
);
const { open, travelTo } = useDevices();

const tokenOf = (name, claims) => jwt({ sub: name, name, exp: inSeconds(30 * 86_400), ...claims });

function visit(board, { reader, via = server, tag = 'game-2048', inside = '', ...device } = {}) {
  const token = reader ? `player-token="${reader.includes('.') ? reader : tokenOf(reader)}"` : '';
  return open(
    `<${tag} id="g" server="${via.url}/v1/boards/${board}" ${token}>${inside}</${tag}>
    <game-stats for="g"></game-stats><score-board id="list" for="g"></score-board>`,
    device,
  );
}

const logOf = async (reader, board) => {
  const player = server.as(tokenOf(reader));
  return (await player.get(`/v1/runs/${(await player.board(board)).run.runId}`)).body;
};
const logged = (reader, board, count) =>
  expect
    .poll(async () => (await logOf(reader, board)).moves, { timeout: 20_000 })
    .toHaveLength(count);
const heard = (user, type) => user.read(`heard.filter(({ type }) => type === '${type}')`);
const errors = async (user) =>
  (await heard(user, 'game-error')).map((one) => one.reason ?? one.code);

describe('a reader’s game', () => {
  it('goes on from another device if it is a scheduled puzzle', async () => {
    await travelTo('2031-03-04T12:00Z');
    const device = () => visit('problem', { reader: 'Pia', tag: 'game-reversi' });
    const phone = await device();
    await phone.start();
    await phone.move();
    await logged('Pia', 'problem', 2);
    const laptop = await device();
    expect(await laptop.read('game.state')).toEqual(await phone.read('game.state'));
    expect(await laptop.read('game.options.moves')).toBe('f5d6c3d3');
  });

  it('goes on from another device, and the one that fell behind catches up and says what it lost', async () => {
    const link = await linkTo(server.url);
    const phone = await visit('numbers', { reader: 'Ada', via: link });
    await phone.start();
    await phone.move(6);
    const state = await phone.read('game.undo(); game.state');
    await logged('Ada', 'numbers', 5);
    expect(link.requests.filter((line) => /^POST.*moves/.test(line)).length).toBeLessThan(4);

    const laptop = await visit('numbers', { reader: 'Ada' });
    expect(await laptop.read('[game.state, game.attemptsLeft, game.undosLeft]')).toEqual([
      state,
      0,
      4,
    ]);
    const further = await laptop.move(4);
    await logged('Ada', 'numbers', 9);

    await phone.read('for (const at of [0, 0]) game.play(game.legalMoves()[at])');
    await phone.says(/has caught up.*last 2 moves here/);
    expect(await phone.read('game.state')).toEqual(further);
    await phone.press('#g >>> .dialog button');
    const score = await phone.finish();
    await phone.says('1st of 1');

    await laptop.comeBack();
    await laptop.says(/1st of 1.*has caught up.*1-day streak/);
    expect(await laptop.read('game.score')).toBe(score);
    expect([await errors(phone), await errors(laptop), await heard(laptop, 'game-result')]).toEqual(
      [[], [], []],
    );
  });

  it('goes on in real time too, from the very same position', async () => {
    const phone = await visit('pool', { reader: 'Bo', tag: 'ball-pool' });
    await phone.start();
    for (const drop of [60, 160, 120]) await phone.until(`game.play({ drop: ${drop} })`);
    await logged('Bo', 'pool', 3);
    const { moves } = await phone.read('game.replay()');
    await phone.page.close();
    const laptop = await visit('pool', { reader: 'Bo', tag: 'ball-pool' });
    expect(await laptop.read('game.replay().moves')).toEqual(moves);
    await laptop.until('game.play({ drop: 30 })');
    await laptop.read('game.end()');
    await laptop.says('1st of 1');
  });

  it('loses nothing to a lost answer, and an anonymous player’s untimed moves are not sent', async () => {
    const link = await linkTo(server.url);
    const phone = await visit('numbers', { reader: 'Cy', via: link });
    await phone.start();
    link.fault = ({ method, url }) => method === 'POST' && url.endsWith('moves') && 'lose-answer';
    await phone.move(3);
    await logged('Cy', 'numbers', 3);
    link.fault = () => {};
    const state = await phone.move(2);
    await phone.comeBack();
    await logged('Cy', 'numbers', 5);
    expect(await phone.read('[game.state, !game.shadowRoot.querySelector(".dialog")]')).toEqual([
      state,
      true,
    ]);

    const guest = await visit('numbers', { via: link });
    await guest.start();
    await guest.move(3);
    await guest.reload();
    expect(guest.page.requests.filter((url) => url.endsWith('moves'))).toEqual([]);
  });

  it('of 0.2.0 goes on after an upgrade of the page', async () => {
    const release = gunzipSync(readFileSync('test/fixtures/0.2.0/arcade.classic.js.gz')).toString();
    const before = (page) =>
      page.evaluateOnNewDocument(`if (!localStorage.isUpgraded) { ${release} }`);
    const user = await visit('older', { before });
    await user.start();
    const state = await user.move(4);
    await user.read('localStorage.isUpgraded = true');
    await user.reload();
    expect(await user.read('game.state')).toEqual(state);
    await user.finish();
    await user.says(/1st of 1.*1-day streak/);
  });
});

describe('a timed run', () => {
  it.each([
    [4, 'rush'],
    [0, 'lull'],
  ])(
    'is ranked and rewarded on the moves that came in time, and the page is told of others worth %i',
    async (points, board) => {
      const link = await linkTo(server.url);
      const user = await visit(board, { reader: 'Di', via: link });
      await user.start();
      const { score } = await user.move(8);
      await logged('Di', board, 8);
      link.fault = () => 'refuse';
      expect((await user.move(3)).score).toBe(score + points);
      await user.says('will be sent later');
      await expect
        .poll(async () => (await server.anyone.scores(board)).entries, { timeout: 20_000 })
        .toMatchObject([{ name: 'Di', score }]);
      link.fault = () => {};
      await user.comeBack();
      await user.says(RegExp(`1st of 1.*last 3 moves here.*BUN-${board}`));
      expect(await user.read('[game.score, game.best, game.replay().moves.length]')).toEqual([
        score,
        score,
        8,
      ]);
    },
  );

  it('is no win by time if the winning move came too late, and the page is told so', async () => {
    const link = await linkTo(server.url);
    const user = await visit('sprint', { reader: 'Di', via: link, tag: 'game-sudoku' });
    await user.start();
    await user.read('game.play({ cell: 0, digit: 5 })');
    await logged('Di', 'sprint', 1);
    link.fault = () => 'refuse';
    await user.read('game.play({ cell: 1, digit: 3 })');
    await user.says(/Solved.*will be sent later/);
    await expect
      .poll(() => server.as(tokenOf('Di')).stats('sprint'), { timeout: 20_000 })
      .toMatchObject({ played: 1, won: 0 });
    link.fault = () => {};
    await user.comeBack();
    await user.says(/Time’s up.*last move here/);
    expect(await user.read('[game.outcome, game.best, game.replay().moves.length]')).toEqual([
      'ended',
      0,
      1,
    ]);
  });

  it('costs no attempt if the answer to Start never came', async () => {
    const link = await linkTo(server.url);
    const user = await visit('rush', { reader: 'Ed', via: link });
    link.fault = ({ method }) => method === 'POST' && 'lose-answer';
    await user.choose('start');
    await user.says('cannot be reached');
    link.fault = () => {};
    await travelTo(new Date(Date.now() + 10_000).toISOString());
    await user.reload();
    await user.says('1 attempt left');
    await user.start();
    expect(await user.read('game.timeLeftMs')).toBeGreaterThan(0);
  });
});

describe('a shared computer', () => {
  it('switches everything with the token, and an unsent result waits for its own player', async () => {
    const link = await linkTo(server.url);
    const user = await visit('daily', { reader: 'Fay', via: link });
    await user.start();
    link.fault = ({ method }) => method === 'PUT' && 'refuse';
    const score = await user.finish();
    await user.says('will be sent later');

    await user.read(`game.playerToken = '${tokenOf('Gus')}'`);
    link.fault = () => {};
    await user.says('1 attempt left today');
    await user.comeBack();
    await user.start();
    await user.read('game.end()');
    await user.shows('#list >>> [part~=entry]', /^1 Gus[^|]*$/);
    expect(await user.read('game.stats()')).toMatchObject({ played: 1, best: 0 });

    await user.read(`game.playerToken = '${tokenOf('Fay')}'`);
    await user.says('1st of 2');
    await user.shows('#list >>> [part~=own]', /^1 Fay/);
    await user.shows('game-stats >>> [part~=best] dd', new RegExp(`^${score}$`));
    expect(await user.page.$eval('#g >>> [part~=name]', ({ value }) => value)).toBe('Fay');
  });
});

describe('the player is told', () => {
  it('the rank as it is now, beside a list that follows an outage and midnight', async () => {
    await travelTo('2027-02-01T23:50Z');
    const link = await linkTo(server.url);
    const user = await visit('ranks', { reader: 'Hal', via: link });
    await user.start();
    await user.read('game.end()');
    await user.says('1st of 1');
    await server.as(tokenOf('Ida')).finish('ranks');
    link.fault = () => 'refuse';
    await user.reload();
    await user.shows('#list >>> [role=status]', 'did not load');
    link.fault = () => {};
    await user.says('2nd of 2');
    await user.shows('#list >>> [part~=entry]', /1 Ida.*2 Hal/);

    await travelTo('2027-02-01T23:59:59.5Z');
    await user.comeBack();
    await user.shows('#list >>> [role=status]', 'set the first score');
    await user.read('Object.assign(list, { day: " Yesterday", limit: 1 }).updateComplete');
    await user.shows('#list >>> [part~=entry]', /^1 Ida/);
    await user.shows('#list >>> #heading', 'Feb 1');
  });

  it('why there is no game, and what to do', async () => {
    const inside = '<a slot="start" href="#in">Sign in here</a>';
    const visitor = await visit('members', { inside });
    await visitor.says('Sign in to play');
    expect(await visitor.read('game.firstChild.checkVisibility()')).toBe(true);
    expect(await visitor.choices()).toEqual([]);

    const early = await visit('soon');
    await early.says(/^This game has not opened yet It opens on March 1, 2099 at \d+:00\s[AP]M\.$/);
    await (await visit('shut')).says(/^This game has closed$/);
    const lost = await visit('missing');
    await lost.says('is not set up');
    expect(await errors(lost)).toContain('not-found');
  });

  it('that a token has run out, while the public list stays, until the host gives a new one', async () => {
    await server.as(tokenOf('Jo')).finish('free');
    const user = await visit('free', { reader: tokenOf('Kit', { exp: inSeconds(-3600) }) });
    await user.says('Sign in to play');
    await user.shows('#list >>> [part~=entry]', /^1 Jo/);
    expect(await errors(user)).toEqual(['bad-token']);
    await user.read(`game.playerToken = '${tokenOf('Kit')}'`);
    await user.start();
  });

  it('why a result was refused, with no streak or record', async () => {
    const user = await visit('versus', { tag: 'game-reversi' });
    await user.start();
    await user.read('game.end()');
    await user.says('This score was not accepted. The game was not played to its end.');
    expect((await user.texts('#g >>> [part=dialog]')).join()).not.toMatch(
      /streak|record|Your name/,
    );
    expect([await errors(user), await user.read('game.best')]).toEqual([['incomplete'], 0]);
  });

  it('only what can be done while the server is away, and keeps the name field', async () => {
    const link = await linkTo(server.url);
    const user = await visit('free', { via: link });
    await user.start();
    link.fault = () => 'refuse';
    await user.finish();
    await user.says(/will be sent later.*cannot be reached/);
    expect(await user.choices()).toEqual(['Try again', 'Practise']);
    await user.read('game.newGame()');
    await user.says(/practice.*Your name/);
    await user.page.type('#g >>> [part~=name]', 'Late Lu\n');
    link.fault = () => {};
    await user.comeBack();
    await user.shows('#list >>> [part~=own]', 'Late Lu');
  });
});

it.each(ENGINES)(
  'on %s, a fortnight: two readers, two devices, a shared computer, a missed day, an outage and a ban',
  async (engine) => {
    const at = (date, time = '08:00') =>
      travelTo(`2027-03-${String(date).padStart(2, '0')}T${time}Z`);
    await at(1);
    const boards = { numbers: daily, reversi: { game: 'reversi', seed: 'daily' } };
    const own = await serve(await newDatabase(engine), { origins: ['*'], boards }, env);
    const link = await linkTo(own.url);
    const hub = () =>
      open(`<mode-menu id="hub" seed="daily">
          <game-2048 id="g" server="${link.url}/v1/boards/numbers"></game-2048>
          <game-reversi server="${link.url}/v1/boards/reversi"></game-reversi>
        </mode-menu>
        <game-stats for="hub" archive></game-stats><score-board for="hub"></score-board>`);
    const [phone, shared] = [await hub(), await hub()];
    const card = '#hub >>> [part=card]:first-child';

    async function signIn(user, name) {
      await user.read(`hub.playerToken = '${tokenOf(name)}'; hub.showMenu()`);
      await user.comeBack();
    }
    async function begin(user, name) {
      await signIn(user, name);
      await user.shows(card, /3×3 Play$/);
      await user.read('hub.select(g)');
      await user.read('game.start()');
      await user.until('game.attemptsLeft === 0 && game.play(game.legalMoves()[0])');
    }
    async function play(user, name, streak) {
      await begin(user, name);
      await user.finish();
      await user.says(new RegExp(` of \\d ${streak}-day streak`));
    }

    for (const date of [1, 2, 3]) {
      await at(date);
      await play(date === 2 ? shared : phone, 'Ann', date);
      await play(shared, 'Ben', date);
    }
    // Ann misses the 4th.
    await at(4);
    await play(shared, 'Ben', 4);

    // She begins the 5th on her phone, and ends it at the shared computer.
    await at(5);
    await begin(phone, 'Ann');
    const ann = own.as(tokenOf('Ann'));
    const { runId } = (await ann.board('numbers')).run;
    const moves = async () => (await ann.get(`/v1/runs/${runId}`)).body.moves;
    await expect.poll(moves, { timeout: 20_000 }).toHaveLength(1);
    await signIn(shared, 'Ann');
    await shared.press(`${card} [part~=continue]`);
    expect(await shared.read('game.state')).toEqual(await phone.read('game.state'));
    const score = await shared.finish();
    await shared.says('1-day streak');
    await signIn(phone, 'Ann');
    await phone.shows(card, new RegExp(`Done: ${score} 1-day streak .*See result`));

    // Her result of the 6th gets out only after midnight.
    await at(6, '23:50');
    await begin(phone, 'Ann');
    link.fault = () => 'refuse';
    await phone.finish();
    await phone.says('will be sent later');
    await at(7, '00:10');
    link.fault = () => {};
    await phone.comeBack();
    await phone.until('game.stats().then(({ streak }) => streak === 2)');
    for (const date of [7, 8, 9, 10, 11, 12, 13]) {
      await at(date);
      await play(date % 2 ? phone : shared, 'Ann', date - 4);
    }

    await at(14);
    await play(phone, 'Ann', 10);
    await begin(shared, 'Ben');
    const { body } = await own.admin('GET', 'boards/numbers/entries?search=Ben');
    await own.admin('PATCH', `players/${body.entries[0].player}`, { banned: true });
    await shared.finish();
    await shared.says(/not accepted.*You cannot play on this leaderboard/);
    expect(await shared.choices()).toEqual([]);

    await signIn(shared, 'Ann');
    await shared.shows('game-stats >>> dd', /^13 \| 0 \| [\d,]+ \| 10 \| 10$/);
    await shared.shows('score-board >>> [part~=entry]', /^1 Ann[^|]*$/);
    expect(await shared.read('game.stats()')).toEqual(await phone.read('game.stats()'));
    expect(
      await shared.page.$$('game-stats >>> [part~=day][part~=played]:not([part~=figure])'),
    ).toHaveLength(13);
  },
);
