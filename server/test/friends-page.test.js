// Matches and leagues, played in real browsers.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { useDevices } from './support/devices.js';
import { linkTo } from './support/link.js';
import { jwt, SECRET } from './support/readers.js';
import { CHECKOUT, newDatabase } from './support/scratch.js';
import { serve, sharedServer } from './support/serve.js';

const server = sharedServer(
  'SQLite',
  {
    origins: ['*'],
    blockedWords: ['turnip'],
    boards: {
      duel: { game: 'reversi', options: { size: 6 }, seats: 2 },
      blitz: { game: 'reversi', seats: 2, moveSeconds: 60 },
      daily: { game: '2048', options: { size: 3 }, seed: 'daily', attempts: 1 },
      club: { game: '2048', options: { size: 3 }, seed: 'daily', readersOnly: true },
      gone: { game: '2048', seed: 'daily', readersOnly: true, closes: '2020-01-01' },
      soon: { game: '2048', readersOnly: true, opens: '2999-01-01' },
    },
  },
  { ARCADE_PLAYER_SECRET: SECRET },
);
const { open, travelTo } = useDevices();

const before = (page) =>
  page.evaluateOnNewDocument(() => {
    navigator.share = async ({ text }) => void (window.sent = text);
    window.turns = [];
    addEventListener('game-match', ({ detail }) => window.turns.push(detail));
  });

function visit(board, { name, link, via = server, beside } = {}) {
  const hasLeagues = ['daily', 'club', 'gone', 'soon'].includes(board);
  const tag = hasLeagues ? 'game-2048' : 'game-reversi';
  const token = name ? `player-token="${jwt({ sub: name, name })}"` : '';
  return open(
    `<${tag} id="g" server="${via.url}/v1/boards/${board}" ${token}></${tag}>
    ${hasLeagues ? '<score-board id="list" for="g" leagues></score-board>' : ''}`,
    { before, beside, search: link && new URL(link).search },
  );
}

async function linkFrom(user, selector) {
  await user.read('window.sent = undefined');
  await user.press(selector);
  await user.until('window.sent');
  return (await user.read('sent')).split('\n').at(-1);
}

async function pair(board, first, second) {
  const host = await visit(board, first);
  await host.choose('start');
  const link = await linkFrom(host, '#g >>> [part~=invite]');
  const guest = await visit(board, { ...second, link });
  if (!second.name) await guest.page.type('#g >>> [part~=name]', 'Bo');
  await guest.choose('accept');
  for (const user of [host, guest]) await user.shows('#g >>> [part=opponent]', 'is here');
  return [host, guest, link];
}

const moveCount = (user, count) => user.until(`game.replay()?.moves.length === ${count}`);

describe('a match', () => {
  it('has the name that was typed before the link was sent', async () => {
    const host = await visit('duel');
    await host.choose('start');
    await host.press('#g >>> [part~=name]');
    await host.page.keyboard.type('Mia');
    const link = await linkFrom(host, '#g >>> [part~=invite]');
    await host.until(`!game.shadowRoot.querySelector('[part~=name]')`);
    await (await visit('duel', { link })).says('Mia');
  });

  it('leaves nothing behind of an invitation that was cancelled', async () => {
    const host = await visit('duel');
    await host.choose('start');
    const link = await linkFrom(host, '#g >>> [part~=invite]');
    await host.choose('resign');
    await host.says('Invite a friend');
    const late = await visit('duel', { link, beside: host });
    await late.says('no longer valid');
    expect(await late.texts('#g >>> [part~=match]')).toEqual([]);
    await late.choose('start');
    await late.says('Send the link');
    await late.reload();
    await late.says('Send the link');
  });

  it('gets a move that was made just before its page was left, on a slow line', async () => {
    const line = await linkTo(server.url);
    const [ed, flo] = await pair('duel', { name: 'Ed', via: line }, { name: 'Flo' });
    const preflight = new Promise((resolve) => {
      line.fault = ({ method, url, socket }) => {
        if (method !== 'OPTIONS' || !url.endsWith('/moves')) return;
        socket.cork();
        // A response uncorks its socket as it ends.
        socket.uncork = () => {};
        resolve(socket);
      };
    });
    await ed.move();
    const socket = await preflight;
    await ed.reload();
    delete socket.uncork;
    while (socket.writableCorked) socket.uncork();
    await moveCount(flo, 1);
  });

  it('is played to its end in two browsers, told from each side, and leads to a rematch', async () => {
    const [ann, bo, link] = await pair('duel', { name: 'Ann' }, {});
    await (await visit('duel', { link })).says('Someone else has taken that seat.');
    await ann.shows('#g >>> [part=opponent]', 'Bo is here');
    await bo.shows('#g >>> [part~=turn]', /Their turn 3 days/i);
    expect(await bo.read('game.play(game.legalMoves()[0])')).toBe(false);
    await ann.press(`#g >>> [data-square=${await ann.read('game.legalMoves()[0]')}]`);
    await bo.shows('#g >>> [role=status]', /^Black \w\d, turning 1/);
    expect(await ann.read('Promise.all([game.undo(), game.hint()])')).toEqual([false, null]);
    expect(await ann.page.$('#g >>> :is([part~=undo], [part~=hint])')).toBeNull();

    for (const [at, user] of [ann, bo].entries())
      await user.read(
        `window.playing = setInterval(() => game.play(game.legalMoves().at(-${at})), 50)`,
      );
    for (const user of [ann, bo])
      await user.until('game.status === "over" && !clearInterval(playing)');
    const { discs } = await ann.read('game.state');
    expect(await bo.read('game.state')).toEqual(await ann.read('game.state'));
    const [winner, loser] = discs.black > discs.white ? [ann, bo] : [bo, ann];
    await winner.says('You win!');
    await loser.says(/(Ann|Bo) wins/);
    expect([await winner.read('game.outcome'), await loser.read('game.outcome')]).toEqual([
      'won',
      'lost',
    ]);
    expect(await loser.choices()).toEqual(['Rematch', 'Review']);

    await bo.choose('rematch');
    await ann.says('A rematch is waiting.');
    await bo.shows('#g >>> [part=opponent]', 'Ann is not here yet');
    await ann.shows('#g >>> [part=opponent]', /^$/);
    await ann.choose('rematch');
    await ann.until('turns.at(-1).seat === 1');
    expect(await bo.read('turns.at(-1)')).toEqual({
      game: 'reversi',
      seat: 0,
      turn: 0,
      opponent: 'Ann',
    });
    await bo.press('#g >>> .tool[part~=resign]');
    await bo.page.setOfflineMode(true);
    await bo.choose('resign');
    await bo.says('Give up this match? That did not get through.');
    await bo.page.setOfflineMode(false);
    await bo.choose('resign');
    await ann.says('You win! The match was resigned.');
  });

  it('works for a game of the kit, whose second seat can win', async () => {
    const example = `${CHECKOUT}/examples/four-in-a-row/four-in-a-row.js`;
    const own = await serve(
      await newDatabase('SQLite'),
      `import { registerGame } from 'arcade-elements/headless';
      import { rules } from '${pathToFileURL(example)}';
      registerGame(rules);
      export default { origins: ['*'], boards: { four: { game: 'four-in-a-row', seats: 2 } } };`,
    );
    const markup = `<script type="module">${readFileSync(example, 'utf8').replaceAll('arcade-elements/kit', `${own.url}/arcade/arcade.kit.js`)}</script>
      <four-in-a-row id="g" server="${own.url}/v1/boards/four"></four-in-a-row>`;
    const host = await open(markup, { before });
    await host.choose('start');
    const { search } = new URL(await linkFrom(host, '#g >>> [part~=invite]'));
    const guest = await open(markup, { before, search });
    await guest.choose('accept');
    for (const [turn, column] of [0, 3, 0, 3, 1, 3, 6, 3].entries()) {
      const user = turn % 2 ? guest : host;
      await user.until(
        `game.replay()?.moves.length === ${turn} && turns.length && game.play(${column})`,
      );
    }
    await guest.says('You win!');
    await host.says('A friend wins');
  });

  it('keeps a move through a cut, two tabs and a reload, and waits on a reader’s other device', async () => {
    const line = await linkTo(server.url);
    const [cy, di] = await pair('blitz', { name: 'Cy', via: line }, { name: 'Di' });
    line.fault = () => 'refuse';
    line.cut();
    await cy.move();
    await cy.shows('#g >>> [part=notice]', 'Reconnecting');
    await di.shows('#g >>> [part=opponent]', 'Cy is away');
    line.fault = ({ method }) => method === 'POST' && 'lose-answer';
    await moveCount(di, 1);
    line.fault = () => {};
    await di.move();
    await moveCount(cy, 2);

    // Each of two tabs makes another move at once, and only one of them stands.
    const tab = await visit('blitz', { name: 'Cy', via: line, beside: cy });
    await moveCount(tab, 2);
    line.fault = ({ method }) => method === 'POST' && 'refuse';
    await Promise.all([cy.read('game.play(game.legalMoves()[0])'), tab.move()]);
    line.fault = () => {};
    await moveCount(di, 3);
    const state = await di.read('game.state');
    for (const user of [cy, tab])
      await expect.poll(() => user.read('game.state'), { timeout: 20_000 }).toEqual(state);

    const laptop = await visit('blitz', { name: 'Di' });
    await laptop.shows('#g >>> [part~=match]', 'Cy Your turn');
    await laptop.choose('match');
    await moveCount(laptop, 3);
    await travelTo(new Date(Date.now() + 61_000).toISOString());
    await laptop.reload();
    await laptop.says('Cy wins The time for a move ran out.');
  });
});

it('a league is founded, joined by its link and shown apart, and its founder can remove a member', async () => {
  const rows = '#list >>> [part~=entry]';
  await (await server.newPlayer()).finish('daily', { name: 'Stranger' });
  const ann = await visit('daily', { name: 'Ann' });
  await ann.press('#list >>> [part~=new-league]');
  await ann.page.type('#list >>> [part~=name]', 'Turnip\n');
  await ann.shows('#list >>> .news', 'cannot be used');
  await ann.page.$eval('#list >>> [part~=name]', (field) => field.select());
  await ann.page.keyboard.type('<i>Desk</i> 4\n');
  await ann.shows('#list >>> [part~=league][aria-pressed=true]', '<i>Desk</i> 4');
  const link = await linkFrom(ann, '#list >>> [part~=invite]');

  const bo = await visit('daily', { link });
  await bo.shows('#list >>> .invitation', 'invited to the league <i>Desk</i> 4');
  await bo.press('#list >>> [part~=join]');
  await bo.shows('#list >>> [part~=members]', 'Members (2)');
  for (const user of [ann, bo]) {
    await user.start();
    await user.finish();
    await user.says(/ of \d/);
  }
  await bo.reload();
  await bo.press('#list >>> [value=week]');
  await expect.poll(() => bo.texts(rows), { timeout: 20_000 }).toHaveLength(2);
  await bo.press('#list >>> [part~=league]');
  await bo.shows(rows, 'Stranger');
  await bo.press('#list >>> [part~=league]:nth-child(2)');

  await ann.press('#list >>> [part~=members]');
  await ann.press('#list >>> [part~=remove]');
  await ann.shows('#list >>> [part~=remove]', 'Are you sure?');
  await new Promise((resolve) => setTimeout(resolve, 450));
  await ann.press('#list >>> [part~=remove]');
  await ann.shows(rows, /^1 Ann[^|]*$/);
  await bo.press('#list >>> [value=day]');
  await bo.shows('#list >>> .news', 'no longer in that league');
  await bo.shows(rows, 'Stranger');
  await expect.poll(() => bo.texts('#list >>> [part~=league]'), { timeout: 20_000 }).toEqual([]);
});

it('a league beside a readers’ board asks a visitor to sign in, and keeps the invitation until then', async () => {
  const eve = await visit('club', { name: 'Eve' });
  await eve.press('#list >>> [part~=new-league]');
  await eve.page.keyboard.type('Breakfast club\n');
  const link = await linkFrom(eve, '#list >>> [part~=invite]');

  const visitor = await visit('club', { link });
  await visitor.shows('#list >>> .invitation', /league Breakfast club.*Sign in to play/);
  await visitor.press('#list >>> [part~=new-league]');
  expect(await visitor.page.$('#list >>> :is([part~=join], [part~=name])')).toBeNull();
  expect(visitor.page.requests.filter((url) => /v1\/(leagues|players)/.test(url))).toEqual([]);

  for (const [board, offered] of [
    ['soon', ['New league']],
    ['gone', []],
  ]) {
    const early = await visit(board, { link, beside: visitor });
    await early.shows('#list >>> .invitation', 'Sign in to play');
    expect(await early.texts('#list >>> :is([part~=join], [part~=new-league])')).toEqual(offered);
  }

  const signedOut = await visit('club', { beside: visitor });
  await signedOut.says('Sign in to play');
  await signedOut.press('#list >>> [part~=new-league]');
  await signedOut.shows('#list >>> .sign-in', 'for signed-in readers');

  const fay = await visit('club', { name: 'Fay', beside: visitor });
  await fay.press('#list >>> [part~=join]');
  await fay.shows('#list >>> [part~=members]', 'Members (2)');
});

it('a past day of a readers’ board asks a visitor to sign in, also once it has closed', async () => {
  const user = await open(
    `<game-2048 id="g" server="${server.url}/v1/boards/gone" day="2019-12-30"></game-2048>`,
  );
  await user.says('Sign in to play');
  expect(await user.choices()).not.toContain('Start');
});
