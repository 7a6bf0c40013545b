import { finish } from '../../../tools/finish-search.js';
import { requestOf } from '../../games/reversi/support.js';
import { mean, percent, report } from '../report.js';
import { grhinoPath, startGrhino } from './grhino.js';
import { clock, engine, reversi, source } from './setup.js';

const OPENING_MOVES = 6;
/** An opening that gives one side more discs than this would decide its games. */
const FAIR_MARGIN = 4;

const randomFor = (text) => new source.Random(source.hashText(text));
const pick = (list, random) => list[random.below(list.length)];

function* fairOpenings(options) {
  const random = randomFor('openings');
  for (;;) {
    const game = reversi(options);
    for (let move = 0; move < OPENING_MOVES; move++) game.play(pick(game.legalMoves(), random));
    const { score } = finish(engine.evaluate(requestOf(game)));
    if (Math.abs(score) <= FAIR_MARGIN) yield game.replay().moves;
  }
}

function ours(effort) {
  const times = [];
  function choose(game) {
    const start = clock();
    const move = finish(engine.suggest({ ...requestOf(game), ...effort }, clock));
    times.push(clock() - start);
    return move;
  }
  return { choose, times };
}

/** Plays each opening twice, with the colours swapped, and sums up from the first player's side. */
async function playMatch(first, second, count, options = {}) {
  const openings = fairOpenings(options);
  const margins = [];
  while (margins.length < count) {
    const opening = openings.next().value;
    for (const player of ['black', 'white']) {
      const game = reversi({ ...options, player, seed: margins.length });
      for (const move of opening) game.play(move);
      while (game.status === 'playing') {
        const move = await (game.state.turn === player ? first : second).choose(game);
        if (!game.play(move)) throw Error(`${move} is illegal after ${game.replay().moves}.`);
      }
      margins.push(2 * game.score - game.state.discs.black - game.state.discs.white);
    }
  }
  const [won, drawn, lost] = [1, 0, -1].map(
    (sign) => margins.filter((margin) => Math.sign(margin) === sign).length,
  );
  const points = percent((won + drawn / 2) / count, 1);
  const time = `${mean(first.times).toFixed(1)} ms a move, at most ${Math.max(...first.times).toFixed(0)}`;
  return `${points} (+${won} =${drawn} -${lost}), mean margin ${mean(margins).toFixed(1)}, ${time}`;
}

async function againstGrhino(level, timeMs, count, target) {
  if (!grhinoPath) return console.warn('Skipped: gtp-rhino, of the package grhino, is absent.');
  const grhino = startGrhino(level);
  try {
    const result = await playMatch(ours({ timeMs }), grhino, count);
    report(`${timeMs} ms a move against GRhino level ${level}`, result, target);
  } finally {
    grhino.stop();
  }
}

export const grhino3 = () => againstGrhino(3, 250, 100, '75%');
export const grhino4 = () => againstGrhino(4, 1000, 20, '50%');

/** Levels 1 to 5 in every game. Level 1 meets a player who moves at random. */
export async function ladder() {
  for (const options of [{}, { size: 6 }, { size: 10 }, { rules: 'free' }]) {
    const { variant } = reversi(options);
    const random = randomFor('aimless');
    for (let level = 1; level <= 5; level++) {
      const aimless = { choose: (game) => pick(game.legalMoves(), random) };
      const below = level > 1 ? ours({ level: level - 1 }) : aimless;
      const count = variant ? (level === 5 ? 20 : 100) : level === 5 ? 100 : 200;
      report(
        `Level ${level} against ${level > 1 ? level - 1 : 'random moves'}, ${variant || '8x8'}`,
        await playMatch(ours({ level }), below, count, options),
        level > 1 ? '70% won' : undefined,
      );
    }
  }
}

export async function top() {
  const result = await playMatch(ours({ level: 6 }), ours({ level: 5 }), 20);
  report('Level 6 against 5, 8x8', result, '70% won');
}
