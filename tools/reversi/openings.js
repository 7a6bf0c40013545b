// Finds the even openings that opening="varied" draws from, and prints the module that holds them.
//   node tools/reversi/openings.js > src/games/reversi/opening-table.ts
// It is seeded and searches to fixed depths, so the same engine always prints the same table.
// Replays depend on the released table: after a change to the engine, do not write it again.
import { finish } from '../finish-search.js';
import { parts } from './engine-parts.js';
import { shapeOf } from './symmetry.js';

/**
 * An opening is even if each search, of so many moves, rates it within so many discs. The shallow
 * ones spare the deep ones most of their work.
 */
const BOARDS = [
  { size: 6, count: 200, limits: { 4: 4, 8: 2.5, 10: 2, 11: 2 } },
  { size: 8, count: 400, limits: { 4: 2, 6: 2, 8: 1.5, 10: 1.5 } },
  { size: 10, count: 200, limits: { 4: 2.5, 6: 1.5, 7: 2 } },
];
/** An even number, so that Black goes on. */
const MOVES = 8;
const MOST_TRIES = 100_000;
const LINE_LENGTH = 100;

const { rules } = parts;
const weights = finish(parts.unpackTables(parts.trained));
const midgame = new parts.Midgame();

/** Random moves from the usual start, or `undefined` if a side runs out of them. */
function randomOpening(options, random) {
  let state = rules.start(options);
  let transcript = '';
  for (let played = 0; played < MOVES; played++) {
    const legal = rules.legalMoves(state, options);
    state = rules.play(state, legal[random.below(legal.length)], options);
    if (!state.turn || state.passed) return undefined;
    transcript += state.last;
  }
  return { state, transcript };
}

function isEven(position, state, limits) {
  position.load(parts.cellsOf(state));
  const list = new Uint8Array(position.empties);
  const squares = list.subarray(0, position.listMoves(list, 0));
  const candidates = Array.from(squares, (square) => ({ square, bonus: 0, score: 0 }));
  midgame.begin(position, true);
  return Object.entries(limits).every(([depth, discs]) => {
    finish(midgame.rank(candidates, Number(depth)));
    return Math.abs(candidates[0].score) <= discs * parts.DISC;
  });
}

function findOpenings({ size, count, limits }) {
  const options = parts.resolveOptions(rules, { size });
  const random = new parts.Random(parts.hashText(`openings ${size}`));
  const position =
    size === 8 ? new parts.PatternPosition(weights) : new parts.MailboxPosition(size, false);
  const seen = new Set();
  const found = [];
  for (let tries = 0; found.length < count; tries++) {
    if (tries === MOST_TRIES)
      throw Error(`${size}x${size} has only ${found.length} such openings.`);
    const opening = randomOpening(options, random);
    const shape = opening && shapeOf(opening.state.board);
    if (!shape || seen.has(shape)) continue;
    seen.add(shape);
    if (isEven(position, opening.state, limits)) found.push(opening.transcript);
  }
  const seconds = (process.cpuUsage().user / 1e6).toFixed(0);
  console.error(`${seconds} s: ${count} of ${seen.size} positions on ${size}x${size} are even`);
  return found.sort();
}

function entryOf(board) {
  const words = findOpenings(board).join(' ');
  const lines = words.match(RegExp(`\\S.{0,${LINE_LENGTH - 1}}(?= |$)`, 'g'));
  return `  ${board.size}: \`\n${lines.join('\n')}\`,`;
}

console.log(`// Written by tools/reversi/openings.js. Replays depend on every opening and on their order.

/** By the board's side: transcripts, with white space between them. */
export const OPENINGS: Record<number, string> = {
${BOARDS.map(entryOf).join('\n')}
};`);
