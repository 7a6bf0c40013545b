// A reader's finished daily, opened on another device.
import { beforeEach, expect, it } from 'vitest';
import { useDevices } from './support/devices.js';
import { jwt, SECRET } from './support/readers.js';
import { sharedServer } from './support/serve.js';

const PUZZLE = '..4678912672195348198342567859761423426853791713924856961537284287419635345286179';
const daily = { seed: 'daily', attempts: 1, readersOnly: true };
const sudoku = { ...daily, game: 'sudoku', rankBy: 'time' };
const numbers = { ...daily, game: '2048', options: { size: 3 } };
const server = sharedServer(
  'SQLite',
  {
    origins: ['*'],
    boards: {
      sudoku,
      'sudoku-set': { ...sudoku, puzzles: { '2027-01-12': { puzzle: PUZZLE } } },
      2048: numbers,
      '2048-set': { ...numbers, puzzles: { '2027-01-12': { board: '2|2|X\n0|64|0\n0|0|8' } } },
    },
  },
  { ARCADE_PLAYER_SECRET: SECRET },
);
const { open, travelTo } = useDevices();

beforeEach(() => travelTo('2027-01-12T12:00Z'));

function visit(board, name) {
  const tag = `game-${board.split('-')[0]}`;
  const token = jwt({ sub: name, name });
  return open(
    `<${tag} id="g" server="${server.url}/v1/boards/${board}" player-token="${token}" share></${tag}>`,
  );
}

/** Runs in the page. */
function solve() {
  const { game } = window;
  const digits = [...game.state.givens].map((digit) => Number(digit) || 0);
  const empty = [...digits.keys()].filter((cell) => !digits[cell]);
  const box = (cell) => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);
  const sees = (one, other) =>
    one % 9 === other % 9 ||
    Math.floor(one / 9) === Math.floor(other / 9) ||
    box(one) === box(other);
  function fill([cell, ...rest]) {
    if (cell === undefined) return true;
    for (let digit = 1; digit <= 9; digit++) {
      if (digits.some((held, other) => held === digit && sees(cell, other))) continue;
      digits[cell] = digit;
      if (fill(rest)) return true;
      digits[cell] = 0;
    }
    return false;
  }
  fill(empty);
  for (const cell of empty) game.play({ cell, digit: digits[cell] });
}

const ENDINGS = {
  won: (user) => user.read(solve),
  lost: (user) => user.finish(),
  'given up': (user) => user.move().then(() => user.read('game.end()')),
};

async function resultOn(user) {
  const [words] = await user.texts('#g >>> [part=dialog]');
  const figures = await user.texts('#g >>> [part~=score]');
  // Only the first device knows what the record was before the run.
  return [
    words?.replace(/New record |Next game in [\d:]+/g, ''),
    figures,
    await user.read('game.outcome'),
  ];
}

it.each([
  ['sudoku', 'won'],
  ['sudoku-set', 'won'],
  ['2048', 'lost'],
  ['2048-set', 'given up'],
])('a run on %s that was %s has the same result on a second device', async (board, ending) => {
  const phone = await visit(board, ending);
  await phone.start();
  await travelTo('2027-01-12T12:04:30Z');
  await ENDINGS[ending](phone);
  await phone.until('heard.some(({ type }) => type === "game-result")');
  await travelTo('2027-01-12T13:00Z');
  await phone.reload();
  await phone.says(/1st of 1.*streak.*Share/);
  const laptop = await visit(board, ending);
  await expect.poll(() => resultOn(laptop), { timeout: 20_000 }).toEqual(await resultOn(phone));
});

it.each(['sudoku', 'sudoku-set'])(
  'a hub on a second device opens the result of %s',
  async (board) => {
    const phone = await visit(board, 'Hana');
    await phone.start();
    await travelTo('2027-01-12T12:04:30Z');
    await ENDINGS.won(phone);
    await phone.says(/Solved! 4:\d\d.* of \d.*Share/);
    const laptop =
      await open(`<mode-menu id="hub" seed="daily" share player-token="${jwt({ sub: 'Hana' })}">
      <game-sudoku id="g" server="${server.url}/v1/boards/${board}"></game-sudoku>
      <game-2048 server="${server.url}/v1/boards/2048"></game-2048>
    </mode-menu>`);
    await laptop.press('#hub >>> [part=card]');
    await laptop.says(/Solved! 4:\d\d.* of \d.*Share/);
  },
);

it('Start goes on with the run that another device has begun since this page was opened', async () => {
  const laptop = await visit('sudoku-set', 'Ida');
  await laptop.says('1 attempt left');
  const phone = await visit('sudoku-set', 'Ida');
  await phone.start();
  const logged = phone.page.waitForResponse(
    (answer) => answer.ok() && answer.request().hasPostData(),
  );
  await phone.read('game.play({ cell: 0, digit: 5 })');
  await logged;
  await laptop.choose('start');
  await laptop.until('game.state?.cells.filter(Boolean).length === 80 || problems.length');
  expect(await laptop.read('[problems, game.state.cells[0]]')).toEqual([[], 5]);
  await laptop.read('game.play({ cell: 1, digit: 3 })');
  await laptop.says(/Solved!.* of \d/);
});
