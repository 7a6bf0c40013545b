import { expect } from 'chai';
import { createGame } from '../../src/entries/generated/headless.ts';
import { listSaves } from '../../src/entries/saves.ts';
import { returnAt, setDate } from '../support/clock.js';
import { deleteRecord, putRecord, recordsOfKind, storedRecords } from '../support/database.js';
import { add, click, mount, part, parts, textOf, until } from '../support/elements.js';
import { playSome } from '../support/play.js';

const movesOf = (games) => games.map((game) => game.replay().moves.length);

async function settled(games) {
  await Promise.all(games.map((game) => game.ready));
  await storedRecords();
  return games;
}

/** Opens a page of games, which begin to load in the given order. Any page before it is closed. */
async function visit(markup, order, before = []) {
  for (const game of before) game.remove();
  await storedRecords();
  const template = Object.assign(document.createElement('template'), { innerHTML: markup });
  const games = [...template.content.children];
  const places = [...add('<div></div>'.repeat(games.length)).children];
  for (const index of order ?? games.keys()) places[index].append(games[index]);
  return settled(games);
}

function clear(game) {
  for (const pick of createGame('triple-tiles', game.replay().options).solution())
    game.play({ pick });
  game.newGame();
  return game.ready;
}

describe('games with no id on one page', () => {
  const tiles = (count) => '<triple-tiles sound="none"></triple-tiles>'.repeat(count);

  for (const [tag, attributes] of [
    ['triple-tiles', ''],
    ['game-2048', 'seed="daily"'],
    ['game-2048', 'choose'],
    ['game-2048', 'time-limit="600"'],
  ])
    it(`keep their saves in whatever order they load: <${tag} ${attributes}>`, async () => {
      const markup = `<${tag} sound="none" ${attributes}></${tag}>`.repeat(4);
      let games = await visit(markup);
      games.forEach((game, index) => playSome(game, index + 1));
      for (const order of ['3210', '2031']) {
        games = await visit(markup, [...order], games);
        expect(movesOf(games)).to.eql([1, 2, 3, 4]);
      }
    });

  it('keep the plain key where their rules differ', async () => {
    await visit(`<game-2048 choose></game-2048><game-2048 size="5" choose></game-2048>
      <game-2048 seed="daily"></game-2048><game-2048 seed="daily" day="2020-01-01"></game-2048>`);
    await until(async () => (await listSaves()).length === 4);
    expect((await listSaves()).map(({ key }) => key)).to.eql(Array(4).fill('default'));
  });

  it('each go through the stages alone', async () => {
    let games = await visit(tiles(2));
    playSome(games[0], 1);
    await clear(games[1]);
    playSome(games[1], 2);
    games = await visit(tiles(2), [1, 0], games);
    expect([...games.map(({ variant }) => variant), ...movesOf(games)]).to.eql([
      '',
      'level=2',
      1,
      2,
    ]);
    await clear((games[0].newGame(), games[0]));
    expect(movesOf(games)).to.eql([0, 2]);
  });

  it('go on from the one campaign that an older release kept for both', async () => {
    let games = await visit(tiles(2));
    for (const [index, game] of games.entries()) playSome((await clear(game), game), index + 1);
    for (const game of games) game.remove();
    for (const [key] of await storedRecords())
      if (key[1] === 'default#2' && ['campaign', 'reached'].includes(key[4]))
        await deleteRecord(key);
    games = await visit(tiles(2));
    expect([games[1].variant, ...movesOf(games)]).to.eql(['level=2', 1, 2]);
  });

  it('each have their own choices, which start as the first one’s', async () => {
    await putRecord(['2048', 'default', 'chosen options'], { size: 5 });
    const markup = '<game-2048 choose="size" sound="none"></game-2048>'.repeat(2);
    let games = await visit(markup);
    playSome(games[1], 3);
    await games[0].showSettings();
    await games[0].updateComplete;
    await click(parts(games[0], 'option').find((one) => textOf(one).startsWith('6')));
    games = await visit(markup, [1, 0], await settled(games));
    expect([...games.map(({ variant }) => variant), ...movesOf(games)]).to.eql([
      'size=6',
      'size=5',
      0,
      3,
    ]);
  });

  it('keep their dailies apart when one goes on past midnight, and share the attempts', async () => {
    setDate('2027-01-12T12:00Z');
    const markup = '<game-2048 seed="daily" attempts="2" sound="none"></game-2048>'.repeat(2);
    let games = await visit(markup);
    playSome(games[0], 1);
    await until(() => games[1].attemptsLeft === 1);
    returnAt('2027-01-13T12:00Z');
    playSome((await settled(games))[1], 2);
    games = await visit(markup, [0, 1], games);
    expect([...movesOf(games), !!part(games[0], 'earlier')]).to.eql([0, 2, true]);
  });
});

describe('old dailies', () => {
  const dayOf = (number) => new Date(Date.UTC(2027, 0, number)).toISOString().slice(0, 10);
  const stored = async () => (await recordsOfKind('moves')).map(([key]) => key[3]);

  async function visitOn(day, moves = 0) {
    setDate(`${day}T12:00Z`);
    const game = await mount('game-2048', 'seed="daily" sound="none"');
    playSome(game, moves);
    if (moves) game.end();
    await until(async () => (await listSaves({ seed: day }))[0]?.moves === moves);
    game.remove();
  }

  it('are not removed by visits with a wrong clock', async () => {
    for (const number of [1, 2]) await visitOn(dayOf(number), 1);
    for (const day of ['2031-05-01', '2031-05-02', '2001-01-01']) await visitOn(day);
    expect(await stored()).to.eql([dayOf(1), dayOf(2)]);
  });

  it('make way once thirty others have been played since, whatever their dates', async () => {
    const days = Array.from({ length: 29 }, (_, index) => dayOf(index + 1));
    // As older releases marked them.
    for (const [index, day] of days.entries()) {
      await putRecord(['2048', 'default', '', day, 'transient'], index % 2 ? day : true);
      await putRecord(['2048', 'default', '', day, 'moves', 0], {});
    }
    await putRecord(['2048', 'default', '', days[0], 'aside', 1], {});
    for (const day of ['2001-01-01', '2031-05-01']) await visitOn(day, 1);
    for (const day of ['2031-05-02', '2031-05-03']) await visitOn(day);
    expect(await stored()).to.eql(['2001-01-01', ...days.slice(1), '2031-05-01']);
    expect(await recordsOfKind('aside')).to.have.length(1);
  });
});
