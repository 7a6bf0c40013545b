import { afterAll, beforeAll, expect, it } from 'vitest';
import { ready, startSite, unguarded } from '../support/site.js';

let site;
let address;

beforeAll(async () => {
  site = await startSite();
  address = site.publish(`${site.loader}
    <game-2048 id="g" size="3" seed="daily" time-zone="local" first-day="2027-03-20" attempts="1" hints="0" share></game-2048>
    <game-stats for="g" archive></game-stats>`);
});
afterAll(() => site.close());

/** Runs in the page. The offset is kept for the next load. */
function shiftClock() {
  const RealDate = Date;
  window.setClock = (time) => (localStorage.offset = RealDate.parse(time) - RealDate.now());
  window.Date = class extends RealDate {
    constructor(...given) {
      super(...(given.length > 0 ? given : [Date.now()]));
    }

    static now() {
      return RealDate.now() + Number(localStorage.offset ?? 0);
    }
  };
}

async function openInBerlin(context) {
  const page = await site.newTab(context);
  await page.emulateTimezone('Europe/Berlin');
  await page.evaluateOnNewDocument(shiftClock);
  await page.goto(address);
  await ready(page, '#g');
  return page;
}

async function visit(page, time) {
  await page.evaluate((to) => window.setClock(to), time);
  await page.reload();
  await ready(page, '#g');
}

async function begin(page) {
  await page.evaluate('game.focus()');
  for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowRight']) await page.keyboard.press(key);
}

const finish = (page) =>
  page.evaluate(
    'while (game.play(game.legalMoves()[0])); game.stats().then(({ streak }) => streak)',
  );

const until = (page, test) => page.waitForFunction(test, { polling: 30 });
const textOf = (page, part) =>
  until(page, `game.shadowRoot.querySelector('[part~=${part}]')?.textContent`).then((found) =>
    found.jsonValue(),
  );

it('a fortnight with a missed day, a change to summer time and a game across midnight', async () => {
  const page = await openInBerlin();
  const streaks = [];
  async function playOn(time, number) {
    await visit(page, time);
    expect(await page.evaluate('[game.dayNumber, game.attemptsLeft]')).toEqual([number, 1]);
    await begin(page);
    streaks.push(await finish(page));
  }

  for (const date of [20, 21, 22]) await playOn(`2027-03-${date}T00:30+01:00`, date - 19);
  // The 23rd is missed.
  for (const date of [24, 25, 26, 27]) await playOn(`2027-03-${date}T23:30+01:00`, date - 19);

  // The 28th has 23 hours, and the tab stays open into the 29th.
  await playOn('2027-03-28T00:30+01:00', 9);
  expect(await textOf(page, 'countdown')).toMatch(/^Next game in 22:(29|30):/);
  await page.evaluate(`setClock('2027-03-28T23:59:59+02:00'); dispatchEvent(new Event('focus'))`);
  await until(page, 'game.dayNumber === 10 && game.state');
  await begin(page);
  streaks.push(await finish(page));

  await visit(page, '2027-03-30T23:58+02:00');
  await begin(page);
  await visit(page, '2027-03-31T00:05+02:00');
  expect(await textOf(page, 'earlier')).toContain('Finish #11');
  await unguarded(page);
  await page.click('#g >>> [part~=earlier]');
  await until(page, 'game.dayNumber === 11 && game.state');
  streaks.push(await finish(page));
  await playOn('2027-03-31T00:20+02:00', 12);
  for (const date of [1, 2]) await playOn(`2027-04-0${date}T12:00+02:00`, date + 12);

  expect(streaks).toEqual([1, 2, 3, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(await page.evaluate('game.stats()')).toMatchObject({ played: 13, longestStreak: 10 });
  expect(await page.evaluate('game.shareText()')).toMatch(
    /^2048 #14\nScore \d+\n🔥 10-day streak\n/,
  );
  expect([page.errors, await page.evaluate('problems')]).toEqual([[], []]);
}, 120_000);

it('a second tab gives no attempt back, even one that was open before', async () => {
  const first = await openInBerlin();
  const second = await openInBerlin(first.browserContext());
  await finish(first);
  await until(second, 'game.attemptsLeft === 0');
  expect(
    await second.evaluate('game.status === "playing" && game.play(game.legalMoves()[0])'),
  ).toBe(false);
  await second.reload();
  await ready(second, '#g');
  expect(await second.evaluate('game.newGame(); game.status')).toBe('over');
});
