import { finish } from '../finish-search.js';
import { parts } from './engine-parts.js';

const { closeIn, DISC, Endgame, Midgame, MINE, PatternPosition, THEIRS } = parts;

/** A sample is a position's four bitboard words, and then its label in evaluation units. */
export const SAMPLE_WORDS = 5;

const EXACT_EMPTIES = 12;
const FEWEST_EMPTIES = 7;
/** How much of a label comes from the rest of the game rather than the search of its position. */
const LAMBDA = 0.7;
/** Games open with up to this many random moves, and one later move in so many is random too. */
const RANDOM_OPENING = 14;
const RANDOM_ONE_IN = 16;

const START = new Uint8Array(64);
START[28] = START[35] = MINE;
START[27] = START[36] = THEIRS;

function cellsOf(board) {
  return START.map((_, square) => {
    const has = (side) => (board[side + (square >> 5)] >>> square) & 1;
    return has(0) * MINE + has(2) * THEIRS;
  });
}

function createPlayer(weights, depth) {
  const position = new PatternPosition(weights);
  const midgame = new Midgame();
  const endgame = new Endgame(new PatternPosition(weights), midgame);

  function search(squares) {
    const candidates = squares.map((square) => ({ square, bonus: 0, score: 0 }));
    midgame.begin(position, false);
    if (depth > 2) finish(midgame.rank(candidates, 1));
    finish(midgame.rank(candidates, depth));
    return candidates[0];
  }

  function solve(board, guess) {
    const proof = { square: 0, margin: -Infinity };
    endgame.begin(cellsOf(board), 8);
    finish(closeIn(endgame, guess / DISC, proof));
    return { square: proof.square, score: proof.margin * DISC };
  }

  return { position, search, solve };
}

/** Plays one game, and gives each position with what its search found. */
function playGame({ position, search, solve }, random) {
  const list = new Uint8Array(64);
  const opening = 2 + random.below(RANDOM_OPENING - 1);
  const steps = [];
  position.load(START);
  while (position.empties >= FEWEST_EMPTIES) {
    const board = new Int32Array(4);
    position.writeKey(board);
    const squares = Array.from(list.subarray(0, position.listMoves(list, 0)));
    if (squares.length === 0) {
      if (position.theirMobility() === 0) break;
      steps.push({ board });
      position.pass();
      continue;
    }
    const isExact = position.empties <= EXACT_EMPTIES;
    const best = isExact ? solve(board, position.evaluate()) : search(squares);
    const isRandom = position.ply < opening || random.below(RANDOM_ONE_IN) === 0;
    const square = isRandom ? squares[random.below(squares.length)] : best.square;
    steps.push({ board, score: best.score, standsAlone: isExact || square !== best.square });
    position.play(square);
  }
  return steps;
}

/** Labels from the end backward, as in TD(λ). Nothing is learnt across a random move. */
function* label(steps) {
  let later;
  for (const { board, score, standsAlone } of steps.toReversed()) {
    if (later === undefined || standsAlone) later = score;
    else later = score === undefined ? -later : (1 - LAMBDA) * score - LAMBDA * later;
    if (later !== undefined) yield [board, Math.round(later)];
  }
}

/** The samples from some games that the weights play against themselves. */
export function selfPlay(weights, { games, depth }, random) {
  const player = createPlayer(weights, depth);
  const samples = new Int32Array(games * 64 * SAMPLE_WORDS);
  let end = 0;
  for (let game = 0; game < games; game++) {
    for (const [board, value] of label(playGame(player, random))) {
      samples.set(board, end);
      samples[end + 4] = value;
      end += SAMPLE_WORDS;
    }
  }
  return samples.subarray(0, end);
}
