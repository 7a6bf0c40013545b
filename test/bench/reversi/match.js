import { finish } from '../../../tools/finish-search.js';
import { requestOf } from '../../games/reversi/support.js';
import { mean, percent } from '../report.js';
import { clock, engine, reversi, source } from './setup.js';

/** A player who notes the CPU time of each move. */
export function timed(chooseMove) {
  const times = [];
  function choose(game) {
    const start = clock();
    const move = chooseMove(game);
    times.push(clock() - start);
    return move;
  }
  return { choose, times };
}

/** Two players that think by the clock need an engine each, as an engine builds on its last move. */
export const ours = (effort, own = engine) =>
  timed((game) => finish(own.suggest({ ...requestOf(game), ...effort }, clock)));

/** Level 6 as a page has it, with its own weights. */
export const topLevel = (timeMs) => ({ level: 6, timeMs, largeTables: source.largeTables });

/** Plays an opening twice, with the colours swapped, and gives the first player's margins. */
export async function playBothColours(first, second, opening, options, firstSeed) {
  const margins = [];
  for (const player of ['black', 'white']) {
    const game = reversi({ ...options, player, seed: firstSeed + margins.length });
    for (const move of opening) game.play(move);
    while (game.status === 'playing') {
      const move = await (game.state.turn === player ? first : second).choose(game);
      if (!game.play(move)) throw Error(`${move} is illegal after ${game.replay().moves}.`);
    }
    margins.push(2 * game.score - game.state.discs.black - game.state.discs.white);
  }
  return margins;
}

export function sumUp(margins, { times }) {
  const [won, drawn, lost] = [1, 0, -1].map(
    (sign) => margins.filter((margin) => Math.sign(margin) === sign).length,
  );
  const points = percent((won + drawn / 2) / margins.length, 1);
  const time = `${mean(times).toFixed(1)} ms a move, at most ${Math.max(...times).toFixed(0)}`;
  return `${points} (+${won} =${drawn} -${lost}), mean margin ${mean(margins).toFixed(1)}, ${time}`;
}
