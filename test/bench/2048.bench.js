import { createGame } from 'arcade-elements/headless';
import { ready, startSite } from '../support/site.js';
import { cpuClock, median, report, whole } from './report.js';

const DIRECTIONS = ['left', 'down', 'right', 'up'];

/** Counts only moves that change the board, and includes starting each new game. */
function movesPerSecond(count) {
  const start = cpuClock();
  for (let seed = 0, made = 0; made < count; seed++) {
    const game = createGame('2048', { seed });
    for (let turn = 0; game.status === 'playing'; turn++)
      if (game.play(DIRECTIONS[turn % 4])) made++;
  }
  return (count / (cpuClock() - start)) * 1000;
}

report(
  'Headless moves a second',
  whole(median(Array.from({ length: 5 }, () => movesPerSecond(1e6)))),
);

const site = await startSite();
const page = await site.open(`${site.loader}<game-2048 size="10" undos="unlimited"></game-2048>`);
await ready(page, 'game-2048');

/** Milliseconds from a move to the commit of its save, for the 100 moves round a move number. */
function timeMovesAround(number) {
  return page.evaluate(async (middle) => {
    const { game } = window;
    const { put } = IDBObjectStore.prototype;
    let turn = 0;
    const move = () => game.play(game.legalMoves()[turn++ % game.legalMoves().length]);
    for (let made = game.replay().moves.length; made < middle - 50; made++) move();
    await new Promise((resolve) => setTimeout(resolve, 1000));
    const times = [];
    while (times.length < 100) {
      const start = performance.now();
      await new Promise((resolve, reject) => {
        IDBObjectStore.prototype.put = function (...args) {
          this.transaction.addEventListener('complete', resolve);
          return put.apply(this, args);
        };
        if (!move()) reject(Error('The game ended early.'));
      });
      times.push(performance.now() - start);
      await new Promise(requestAnimationFrame);
    }
    IDBObjectStore.prototype.put = put;
    return times;
  }, number);
}

const [early, late] = [median(await timeMovesAround(200)), median(await timeMovesAround(20_000))];
report(
  'A move with its save, 10x10',
  `${early.toFixed(1)} ms at move 200, ${late.toFixed(1)} ms at move 20,000`,
);

const long = await site.open(`${site.loader}<game-2048 size="12" undos="unlimited"></game-2048>`);
await ready(long, 'game-2048');
await long.evaluate(async (directions) => {
  for (let turn = 0, made = 0; made < 200_000; turn++)
    if (window.game.play(directions[turn % 4])) made++;
  await new Promise((resolve) => setTimeout(resolve, 3000));
}, DIRECTIONS);
const undoTimes = [];
for (let round = 0; round < 5; round++) {
  await long.reload();
  await ready(long, 'game-2048');
  undoTimes.push(
    await long.evaluate(async () => {
      const { game } = window;
      const start = performance.now();
      if (!game.undo()) throw Error('There was nothing to undo.');
      await game.updateComplete;
      const time = performance.now() - start;
      game.redo();
      return time;
    }),
  );
}
report('The first undo after reloading 200,000 moves', `${whole(median(undoTimes))} ms`);

const keyed = await site.open(`${site.loader}<game-2048 size="5"></game-2048>`);
await ready(keyed, 'game-2048');
await keyed.evaluate(() => {
  const { game } = window;
  window.drawn = [];
  game.focus();
  game.addEventListener('game-move', () => {
    const wanted = String(game.state.board.flat().filter(Boolean));
    requestAnimationFrame(() => {
      // A merged tile lies on top of the two that slide into it.
      const tiles = [...game.shadowRoot.querySelectorAll('[part~=tile]')];
      const topmost = new Map(tiles.map((tile) => [tile.style.gridArea, tile.textContent]));
      window.drawn.push(String([...topmost.values()]) === wanted);
    });
  });
});
for (let turn = 0; turn < 100; turn++) {
  await keyed.keyboard.press(['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'][turn % 4]);
  await keyed.evaluate(() => new Promise(requestAnimationFrame));
}
const drawn = await keyed.evaluate('drawn');
report('Keys drawn by the next frame', `${drawn.filter(Boolean).length} of ${drawn.length}`);
await site.close();
