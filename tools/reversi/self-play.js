import { finish } from '../finish-search.js';
import { parts } from './engine-parts.js';

const { closeIn, DISC, Endgame, Midgame, MINE, PatternPosition, THEIRS } = parts;

/** A step of a game is a position's four bitboard words, then `(score << 2) | kind`. */
export const STEP_WORDS = 5;
/** The kinds of step. A score is what the search found, whichever move was played. */
export const [BEST_MOVE, RANDOM_MOVE, PASS, EXACT] = [0, 1, 2, 3];

const FEWEST_EMPTIES = 5;
/** Searches of the real game end beyond the opening, so it gets little of the time. */
const OPENING_EMPTIES = 46;
const OPENING_DEPTH = 2;
/** Games open with up to this many random moves. */
const RANDOM_OPENING = 12;
/** A side that leads by this much moves at random now and then, which keeps games close. */
const CLEAR_LEAD = 6 * DISC;
const RANDOM_ONE_IN = 8;

const START = new Uint8Array(64);
START[28] = START[35] = MINE;
START[27] = START[36] = THEIRS;

function cellsOf(board) {
  const cells = new Uint8Array(64);
  for (let square = 0; square < 64; square++) {
    const word = square >> 5;
    if ((board[word] >>> square) & 1) cells[square] = MINE;
    if ((board[word + 2] >>> square) & 1) cells[square] = THEIRS;
  }
  return cells;
}

function createPlayer(weights) {
  const position = new PatternPosition(weights);
  const midgame = new Midgame();
  const endgame = new Endgame(new PatternPosition(weights), midgame);

  function search(squares, depth) {
    const candidates = squares.map((square) => ({ square, bonus: 0, score: 0 }));
    midgame.begin(position, true, weights.doubts);
    for (let plies = 2 - (depth & 1); plies <= depth; plies += 2) {
      finish(midgame.rank(candidates, plies));
    }
    return candidates[0];
  }

  /** Along the best line the margin is `known`, and one test finds a move that keeps it. */
  function solve(board, known) {
    endgame.begin(cellsOf(board), 8);
    if (known !== undefined) {
      finish(endgame.test((known / DISC - 1) | 0));
      return { square: endgame.move, score: known };
    }
    const proof = { square: 0, margin: -Infinity };
    finish(closeIn(endgame, position.evaluate() / DISC, proof));
    return { square: proof.square, score: proof.margin * DISC };
  }

  return { position, search, solve };
}

/** Plays one game, and tells `record` of each position. */
function playGame({ position, search, solve }, { depth, exactEmpties }, random, record) {
  const list = new Uint8Array(64);
  const board = new Int32Array(4);
  const opening = 2 + random.below(RANDOM_OPENING - 1);
  let margin;
  position.load(START);
  for (; position.empties >= FEWEST_EMPTIES; margin &&= -margin) {
    position.writeKey(board);
    const squares = Array.from(list.subarray(0, position.listMoves(list, 0)));
    if (squares.length === 0) {
      if (position.theirMobility() === 0) return record(board, position.finalScore(), EXACT);
      record(board, margin ?? 0, margin === undefined ? PASS : EXACT);
      position.pass();
    } else if (position.empties <= exactEmpties) {
      const { square, score } = solve(board, margin);
      record(board, (margin = score), EXACT);
      position.play(square);
    } else {
      const best = search(squares, position.empties > OPENING_EMPTIES ? OPENING_DEPTH : depth);
      const isRandom =
        position.ply < opening || (best.score > CLEAR_LEAD && random.below(RANDOM_ONE_IN) === 0);
      const square = isRandom ? squares[random.below(squares.length)] : best.square;
      record(board, best.score, square === best.square ? BEST_MOVE : RANDOM_MOVE);
      position.play(square);
    }
  }
}

/** The steps of some games that the weights play against themselves. Each game ends with `EXACT`. */
export function selfPlay(weights, games, effort, random) {
  const player = createPlayer(weights);
  const steps = new Int32Array(games * 64 * STEP_WORDS);
  let end = 0;
  function record(board, score, kind) {
    steps.set(board, end);
    steps[end + 4] = (score << 2) | kind;
    end += STEP_WORDS;
  }
  for (let game = 0; game < games; game++) playGame(player, effort, random, record);
  return steps.slice(0, end);
}
