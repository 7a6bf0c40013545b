import { expect } from 'chai';
import { returnAt, setDate } from '../support/clock.js';
import {
  add,
  choose,
  click,
  mount,
  part,
  parts,
  press,
  textOf,
  until,
} from '../support/elements.js';

const figures = (stats) => parts(stats, 'figure').map((one) => textOf(one.lastElementChild));
const dayOf = (stats, day) => stats.shadowRoot.querySelector(`[value="${day}"]`);

function finish(game) {
  game.play(game.legalMoves()[0]);
  game.end();
}

beforeEach(() => setDate('2027-02-02T12:00Z'));

describe('<game-stats>', () => {
  it('is empty at first, and follows its game without a calendar', async () => {
    const stats = await mount('game-stats', 'for="late"');
    expect(textOf(stats.shadowRoot)).to.contain('Finish a game');
    const game = await mount('game-2048', 'id="late" target="4" stop-at-target');
    while (!game.outcome) game.play(game.legalMoves()[0]);
    await until(() => part(stats, 'chart'));
    expect(figures(stats)).to.eql(['1', '1', `${game.score}`, '1', '1']);
    expect(part(stats, 'chart').ariaLabel).to.equal(`Latest scores: ${game.score}`);
    expect([part(stats, 'calendar'), part(stats, 'countdown')]).to.eql([null, null]);
    game.size = 5;
    await until(() => figures(stats)[0] === '0');
  });

  it('opens a past day by pointer or keys, and no day outside the daily’s', async () => {
    const game = await mount('game-2048', 'id="g" seed="daily" first-day="2027-01-30"');
    const stats = await mount('game-stats', 'for="g" archive');
    finish(game);
    await until(() => dayOf(stats, '2027-02-02')?.part.contains('played'));
    expect(textOf(part(stats, 'countdown'))).to.match(/^Next game in 1[12]:/);
    expect(dayOf(stats, '2027-02-03')).to.equal(null);

    dayOf(stats, '2027-02-02').focus();
    await press('ArrowUp');
    await until(() => stats.shadowRoot.activeElement?.value === '2027-01-30');
    expect(dayOf(stats, '2027-01-29')).to.equal(null);
    await press('Enter');
    await until(() => game.options?.seed === '2027-01-30');
    finish(game);
    await until(() => dayOf(stats, '2027-01-30').part.contains('late'));

    await click(part(stats, 'next-month'));
    await click(await until(() => dayOf(stats, '2027-02-02')));
    await until(() => game.day === 'today' && game.options?.seed === '2027-02-02');
    returnAt('2027-02-03T00:00Z');
    await until(() => game.options?.seed === '2027-02-03' && dayOf(stats, '2027-02-03'));

    // Today can also be reached from a game that has run past midnight.
    game.play(game.legalMoves()[0]);
    returnAt('2027-02-04T00:00Z');
    await click(await until(() => dayOf(stats, '2027-02-04')));
    await until(() => game.options?.seed === '2027-02-04');
  });

  it('is also behind the toolbar’s button of a daily, and of no other game', async () => {
    const [daily, plain] = [await mount('game-2048', 'seed="daily"'), await mount('game-2048')];
    finish(daily);
    for (const game of [daily, plain]) await game.showHelp();
    await choose(daily, 'Statistics');
    await until(() => part(daily, 'calendar'));
    expect([figures(daily)[0], part(plain, 'statistics')]).to.eql(['1', null]);
  });
});

describe('a daily hub', () => {
  it('passes its settings on, and shows what is done today and each streak', async () => {
    const [menu, stats] = add(
      `<mode-menu id="m" games="2048 reversi" seed="daily" time-zone="Asia/Tokyo" first-day="2027-02-01"
        attempts="2" hints="0" time-limit="1:30" share></mode-menu><game-stats for="m"></game-stats>`,
    ).children;
    await menu.select('2048');
    const game = menu.currentGame;
    expect([game.dayNumber, game.attemptsLeft, game.hintsLeft, game.timeLeftMs]).to.eql([
      2, 2, 0, 90_000,
    ]);
    finish(game);
    await until(() => part(game, 'share') && figures(stats)[0] === '1');

    menu.showMenu();
    await until(() => part(menu, 'done'));
    const [done, waiting] = parts(menu, 'card').map(textOf);
    expect(done).to.match(/Done: \d+ 1-day streak .*See result$/);
    expect(waiting).to.match(/Play$/).and.not.match(/Done/);
    expect(menu.querySelector('game-reversi').options).to.include({
      opening: 'varied',
      seed: '2027-02-02',
    });
    await menu.select('2048');
    expect(game.status).to.equal('over');

    menu.showMenu();
    await until(() => part(menu, 'done'));
    returnAt('2027-02-02T15:00Z');
    await until(() => !part(menu, 'done'));
    expect(textOf(part(menu, 'card'))).to.match(/1-day streak .*Play$/);
  });
});
