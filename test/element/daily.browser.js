import { expect } from 'chai';
import { clearSaves } from '../../src/entries/saves.ts';
import { games } from '../../tools/catalogue.js';
import { returnAt, setDate } from '../support/clock.js';
import { blockStorage, storedRecords } from '../support/database.js';
import { choose, create, dialogOf, mount, part, textOf, until } from '../support/elements.js';

const DAILY = 'seed="daily" first-day="2027-01-01"';

const move = (game) => game.play(game.legalMoves()[0]);
const finish = (game) => expect([move(game), game.end()]).to.eql([true, true]);
const shown = (game, name) => until(() => part(game, name) && textOf(part(game, name)));
const rejection = (promise) => promise.then(() => 'accepted', String);

/** Takes the element off the page, as a reload would, once its run is stored. */
async function reopen(game, attributes) {
  game.remove();
  await storedRecords();
  return mount(game.localName, attributes);
}

beforeEach(() => setDate('2027-01-12T12:00Z'));

describe('a daily', () => {
  it('has the date of its zone as its seed, and shows its number or that date', async () => {
    const east = await mount('game-2048', `${DAILY} time-zone=" pacific/kiritimati "`);
    const plain = await mount('game-2048', 'seed="daily"');
    expect([east.options.seed, east.dayNumber]).to.eql(['2027-01-13', 13]);
    expect([plain.options.seed, plain.dayNumber]).to.eql(['2027-01-12', null]);
    expect([await shown(east, 'day'), await shown(plain, 'day')]).to.eql(['#13', 'Jan 12']);
  });

  it('gives the default and one error for a bad zone, first day or future day', async () => {
    for (const bad of ['time-zone="Mars"', 'first-day="2027-02-30"', 'day="2027-01-13"']) {
      const game = await mount('game-2048', `no-save seed="daily" ${bad}`);
      expect([game.options.seed, game.dayNumber], bad).to.eql(['2027-01-12', null]);
      expect(
        game.heard('game-error').map(({ code }) => code),
        bad,
      ).to.eql(['bad-attribute']);
    }
  });

  it('moves on at midnight by itself if it is untouched', async () => {
    const game = await mount('game-2048', DAILY);
    returnAt('2027-01-12T23:59:59.8Z');
    await until(() => game.options?.seed === '2027-01-13');
    expect(game.heard('game-day')).to.eql([{ game: '2048', day: '2027-01-13', number: 13 }]);
  });

  it('takes no move in yesterday’s untouched game on a device that has just woken', async () => {
    const game = await mount('game-2048', DAILY);
    setDate('2027-01-14T08:00Z');
    expect(move(game)).to.equal(false);
    await game.ready;
    expect([game.options.seed, move(game)]).to.eql(['2027-01-14', true]);
  });

  it('keeps a game in progress past midnight, and counts it for its own day', async () => {
    const game = await mount('game-2048', `${DAILY} attempts="1"`);
    move(game);
    returnAt('2027-01-13T00:10Z');
    await game.ready;
    expect([game.options.seed, game.dayNumber, game.attemptsLeft]).to.eql(['2027-01-12', 12, 1]);
    finish(game);
    expect(game.heard('game-over')[0].ranked).to.equal(true);
    expect((await game.stats()).days.map(({ day }) => day)).to.eql(['2027-01-12']);
    await choose(game, 'Today’s game');
    await game.ready;
    expect([game.options.seed, game.attemptsLeft, move(game)]).to.eql(['2027-01-13', 1, true]);
  });

  it('offers an unfinished game beside today’s after a reload', async () => {
    let game = await mount('game-2048', DAILY);
    move(game);
    const { state } = game;
    setDate('2027-01-13T09:00Z');
    game = await reopen(game, DAILY);
    expect([game.options.seed, move(game)]).to.eql(['2027-01-13', false]);
    await choose(game, 'Finish #12');
    await game.ready;
    expect([game.dayNumber, game.state]).to.eql([12, state]);
  });

  it('offers an unfinished game however late storage tells of it', async () => {
    let game = await mount('game-2048', DAILY);
    move(game);
    game.remove();
    await storedRecords();
    setDate('2027-01-13T09:00Z');
    const release = await blockStorage();
    game = await mount('game-2048', DAILY);
    await game.updateComplete;
    expect(part(game, 'earlier')).to.equal(null);
    release();
    expect(await shown(game, 'earlier')).to.equal('Finish #12');
  });

  it('plays a past day unranked, for no attempt and no streak', async () => {
    const game = await mount('game-2048', `${DAILY} attempts="1" day="2027-1-11"`);
    finish(game);
    game.newGame();
    expect([game.options.seed, game.status, game.attemptsLeft]).to.eql([
      '2027-01-11',
      'playing',
      1,
    ]);
    expect(game.heard('game-over')[0].ranked).to.equal(false);
    expect(await game.stats()).to.include({ played: 1, streak: 0, longestStreak: 0 });
  });

  it('keeps a day’s real score when that day is played again from the archive', async () => {
    const game = await mount('game-2048', DAILY);
    finish(game);
    const { score } = game;
    returnAt('2027-01-13T12:00Z');
    game.day = '2027-01-12';
    await game.ready;
    game.newGame();
    while (game.score <= score) move(game);
    game.end();
    expect((await game.stats()).days).to.eql([
      { day: '2027-01-12', played: 2, won: 0, best: score, ranked: true },
    ]);
  });

  it('keeps today’s game through a look at a past day, though nothing is stored', async () => {
    const game = await mount('game-2048', `${DAILY} attempts="1" no-save`);
    move(game);
    const { state } = game;
    game.day = '2027-01-05';
    await game.ready;
    finish(game);
    await game.updateComplete;
    expect(textOf(part(game, 'day'))).to.equal('#5 · Archive');
    await choose(game, 'Today’s game');
    await game.ready;
    expect([game.dayNumber, game.state, move(game)]).to.eql([12, state, true]);
  });

  it('is one stage of the tiles, which a win does not lead on from', async () => {
    const game = await mount('triple-tiles', DAILY);
    for (const pick of game.state.plan) game.play({ pick });
    expect(game.outcome).to.equal('won');
    game.newGame();
    await game.ready;
    expect([game.variant, game.status]).to.eql(['level=4', 'playing']);
  });
});

describe('attempts', () => {
  for (const { tag } of games)
    it(`in <${tag}> cost nothing for a look, and leave the result when spent`, async () => {
      const game = await mount(tag, `${DAILY} attempts="1"`);
      game.newGame();
      expect(game.attemptsLeft).to.equal(1);
      finish(game);
      game.newGame();
      expect([game.attemptsLeft, game.status]).to.eql([0, 'over']);
      expect(await shown(game, 'streak')).to.equal('1-day streak');
      expect(await shown(game, 'countdown')).to.match(/^Next game in 1[12]:\d\d:\d\d$/);
      expect(part(game, 'dialog').querySelector('[part~=new-game]')).to.equal(null);
    });

  it('are not given back by a reload, an early newGame() or another choice', async () => {
    const attributes = 'attempts="1" choose="size"';
    const first = await mount('game-2048', attributes);
    finish(first);
    first.remove();
    await storedRecords();
    const game = create('game-2048', attributes);
    game.newGame();
    await game.ready;
    expect([game.attemptsLeft, game.status]).to.eql([0, 'over']);

    await game.showSettings();
    await game.updateComplete;
    expect(part(game, 'option')).to.equal(null);
    await choose(game, 'Got it');
    game.attempts = 0;
    game.size = 5;
    await game.ready;
    expect(move(game)).to.equal(false);
    expect(textOf(await dialogOf(game))).to.contain('No attempts left today');
    game.attempts = 1;
    game.size = undefined;
    await game.ready;
    returnAt('2027-01-13T00:00Z');
    game.newGame();
    expect([game.attemptsLeft, move(game)]).to.eql([1, true]);
  });

  it('are not given back by an import', async () => {
    const game = await mount('game-2048', `${DAILY} attempts="2"`);
    const untouched = await game.exportSave();
    move(game);
    const halfway = await game.exportSave();
    await game.importSave(halfway);
    expect(game.attemptsLeft).to.equal(1);
    finish(game);
    await game.importSave(halfway);
    expect([game.attemptsLeft, game.status]).to.eql([0, 'playing']);
    finish(game);
    for (const save of [untouched, halfway])
      expect(await rejection(game.importSave(save))).to.match(/none is left today/);
    expect(game.status).to.equal('over');
  });

  it('can be set in the middle of a game that is not saved', async () => {
    const game = await mount('game-2048', 'no-save');
    move(game);
    const { state } = game;
    game.attempts = 3;
    await game.ready;
    expect([game.state, game.attemptsLeft]).to.eql([state, 2]);
  });
});

describe('statistics', () => {
  it('count a run once however often it is undone and ended, also without storage', async () => {
    for (const attributes of ['', 'no-save']) {
      const game = await mount('game-2048', `${attributes} target="4" stop-at-target undos="9"`);
      while (!game.outcome) move(game);
      for (let again = 0; again < 2; again++)
        expect([game.undo(), game.redo()]).to.eql([true, true]);
      const { score } = game;
      expect(await game.stats()).to.eql({
        ...{ played: 1, won: 1, best: score, streak: 1, longestStreak: 1 },
        days: [{ day: '2027-01-12', played: 1, won: 1, best: score, ranked: true }],
      });
    }
  });

  it('count a win that is not played on from, and no run that is given up', async () => {
    const game = await mount('game-2048', 'target="8"');
    move(game);
    game.newGame();
    while (!game.state.won) move(game);
    game.newGame();
    expect(await game.stats()).to.include({ played: 1, won: 1 });
  });

  it('outlive old dailies and a wrong clock, travel with a save, and can be cleared', async () => {
    const game = await mount('game-2048', DAILY);
    const streakAt = async (time) => (
      returnAt(time),
      await game.ready,
      (await game.stats()).streak
    );
    finish(game);
    await streakAt('2027-01-13T12:00Z');
    finish(game);
    const wrongClock = ['2031-05-01', '2031-05-02', '2001-01-01'];
    for (const time of wrongClock) expect(await streakAt(time)).to.equal(0);
    // The second is a flight to the west, back into the day before.
    for (const time of ['2027-01-14T23:00Z', '2027-01-12T23:00Z'])
      expect(await streakAt(time)).to.equal(2);

    const other = await mount('game-2048', `${DAILY} save-key="other"`);
    const save = await game.exportSave();
    for (let twice = 0; twice < 2; twice++) await other.importSave(save);
    expect(await other.stats()).to.eql(await game.stats());
    const damaged = JSON.stringify({ ...JSON.parse(save), results: [{ runId: 1 }] });
    expect(await rejection(other.importSave(damaged))).to.match(/"results" are bad/);
    await clearSaves({ key: 'other' });
    expect([(await other.stats()).played, (await game.stats()).played]).to.eql([0, 2]);
  });
});

describe('hints', () => {
  it('run out, cost nothing twice for one position, and are no part of the variant', async () => {
    let game = await mount('game-2048', 'hints="2"');
    for (let twice = 0; twice < 2; twice++) await game.hint();
    expect([game.hintsLeft, game.variant]).to.eql([1, '']);
    move(game);
    await game.hint();
    move(game);
    game = await reopen(game, 'hints="2"');
    expect([game.hintsLeft, await game.hint(), part(game, 'hint').disabled]).to.eql([
      0,
      null,
      true,
    ]);
    game.newGame();
    expect(game.hintsLeft).to.equal(2);
    game.hints = 0;
    await game.updateComplete;
    expect(part(game, 'hint')).to.equal(null);
  });
});
