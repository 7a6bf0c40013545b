// Short trials from crowded late boards to the next largest tile, which is where games are lost.
import { playGame } from '../../tools/2048/play.js';
import { finish } from '../../tools/finish-search.js';
import { loadSource } from '../../tools/load-source.js';
import { cpuClock } from './report.js';

const { createEngine } = await loadSource('src/games/2048/ai/engine.ts');
const { hashText, Random } = await loadSource('src/core/random.ts');

export const GOALS = [8192, 16384, 32768];
/** A trial begins when the sum of the tiles is this far short of its goal: 30 to 70 moves. */
const [LEAST_SHORTFALL, MOST_SHORTFALL] = [64, 160];
const LEVEL = 4;
const MOVES_TAKEN_BACK = 100;

const engine = createEngine();
const sumOf = (board) => board.flat().reduce((sum, tile) => sum + tile);
const largestOf = (board) => Math.max(...board.flat());

/** Plays on until the tiles add up to `sum`. After a loss it goes back, and tries other new tiles. */
function extend(history, sum, seed) {
  const choose = (board) => {
    history.push(board);
    return finish(engine.suggest({ board, startValue: 2, level: LEVEL }, cpuClock));
  };
  for (let attempt = 0; ; attempt++) {
    let isThere = false;
    playGame(
      (board) => {
        const move = choose(board);
        isThere = move !== null && sumOf(board) >= sum;
        return isThere ? null : move;
      },
      { seed: `${seed}-${attempt}`, board: history.pop() ?? null },
    );
    if (isThere) return history.at(-1);
    history.splice(-MOVES_TAKEN_BACK);
  }
}

/** One of the eight ways to turn or mirror a board, so that no corner is favoured. */
function turned(board, random) {
  if (random.below(2)) board = board.toReversed();
  if (random.below(2)) board = board.map((row) => row.toReversed());
  return random.below(2) ? board.map((_, column) => board.map((row) => row[column])) : board;
}

/** A trial for each goal, from one game at a fixed level. They depend on the seed alone. */
export function trialsOf(gameSeed) {
  const random = new Random(hashText(gameSeed));
  const history = [];
  return GOALS.map((goal) => {
    const seed = `${gameSeed}-${goal}`;
    const shortfall = LEAST_SHORTFALL + random.below(MOST_SHORTFALL - LEAST_SHORTFALL);
    return { seed, goal, board: turned(extend(history, goal - shortfall, seed), random) };
  });
}

export function runTrial(choose, { seed, goal, board: start }) {
  const began = cpuClock();
  const { largest, moves } = playGame((board) => largestOf(board) < goal && choose(board), {
    seed,
    board: start,
  });
  return { reached: largest >= goal, moves, cpuMs: cpuClock() - began };
}
