// Prints how far searches of the same position differ, in discs, beside the margins that the engine
// prunes by. After training, the margins in large-tables.ts are set from it.
//   node tools/reversi/doubts.js
import { finish } from '../finish-search.js';
import { parts } from './engine-parts.js';
import { selfPlay, STEP_WORDS } from './self-play.js';

const GAMES = 150;
const EMPTIES = [10, 14, 20, 26, 32, 38, 44, 50];
/** A deep search, and the shallow one that stands in for it. */
const DEPTHS = [
  [1, 0],
  [2, 0],
  [4, 2],
  [6, 2],
];

const midgame = new parts.Midgame();

function scoreAt(position, depth) {
  const list = new Uint8Array(64);
  const squares = list.subarray(0, position.listMoves(list, 0));
  if (depth === 0 || squares.length === 0) return position.evaluate();
  const candidates = Array.from(squares, (square) => ({ square, bonus: 0, score: 0 }));
  midgame.begin(position, false);
  finish(midgame.rank(candidates, depth));
  return candidates[0].score;
}

function printGaps(weights) {
  const random = new parts.Random(parts.hashText('doubts'));
  const steps = selfPlay(weights, GAMES, { depth: 2, exactEmpties: 8 }, random);
  const position = new parts.PatternPosition(weights);
  const inDiscs = (score) => Number((score / parts.DISC).toFixed(1));
  const rows = EMPTIES.map((empties) => {
    const gaps = [];
    for (let at = 0; at < steps.length; at += STEP_WORDS) {
      position.loadBits(...steps.subarray(at, at + 4));
      if (position.empties !== empties) continue;
      gaps.push(DEPTHS.map(([deep, low]) => scoreAt(position, deep) - scoreAt(position, low)));
    }
    const columns = DEPTHS.map((pair, index) => {
      const squares = gaps.reduce((sum, gap) => sum + gap[index] ** 2, 0);
      return [pair.join(' and '), inDiscs(Math.sqrt(squares / gaps.length))];
    });
    return { empties, doubt: inDiscs(weights.doubts[empties]), ...Object.fromEntries(columns) };
  });
  console.table(rows);
}

console.log('The small weights');
printGaps(finish(parts.unpackTables(parts.trained)));
console.log('The large weights');
printGaps(finish(parts.unpackLargeTables(parts.largeTables)));
