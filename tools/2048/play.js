import { loadSource } from '../load-source.js';

const { rules } = await loadSource('src/games/2048/rules.ts');

/** Plays by the real rules until `choose(board)` gives no direction, or for `maxMoves`. */
export function playGame(choose, given, maxMoves = Infinity) {
  const options = { size: 4, startValue: 2, obstacles: 0, target: 2048, board: null, ...given };
  let state = rules.start(options);
  let moves = 0;
  for (let direction; moves < maxMoves && (direction = choose(state.board)); moves++) {
    state = rules.play(state, direction, options);
  }
  return { score: state.score, largest: Math.max(...state.board.flat()), moves };
}
