// Shared by Reversi's tests and benchmarks. It imports no TypeScript, so plain Node can load it.

/** A false clock that gains a millisecond each time it is read. */
export function tickingClock() {
  let now = 0;
  return () => now++;
}

export const requestOf = ({ state, options }) => ({
  board: state.board,
  turn: state.turn,
  rules: options.rules,
  seed: options.seed,
});

/** The request for a line of the FFO files. */
export const problemOf = ({ board, turn }) => ({
  board: board.match(/.{8}/g),
  turn: turn === 'X' ? 'black' : 'white',
  rules: 'standard',
});

/**
 * Counts the lines of play of each length up to `depth`, under the game's rules. A pass is a ply,
 * and a line counts only if the game lasts that long.
 */
export function perftOfRules({ rules, options, state: start }, depth) {
  const counts = Array(depth).fill(0);
  (function walk(state, ply) {
    if (state.passed) counts[ply++]++;
    if (ply === depth) return;
    const moves = rules.legalMoves(state, options);
    counts[ply] += moves.length;
    if (ply + 1 < depth) for (const move of moves) walk(rules.play(state, move, options), ply + 1);
  })(start, 0);
  return counts;
}

/** The same counts, from one of the engine's boards. */
export function perftOfPosition(position, depth) {
  const counts = Array(depth).fill(0);
  const list = new Uint8Array(depth * 100);
  (function walk(ply) {
    const start = ply * 100;
    const end = position.listMoves(list, start);
    counts[ply] += end - start;
    if (end === start) {
      position.pass();
      const goesOn = position.mobility() > 0;
      if (goesOn) counts[ply]++;
      if (goesOn && ply + 1 < depth) walk(ply + 1);
      position.undo();
    }
    for (let at = start; at < end && ply + 1 < depth; at++) {
      position.play(list[at]);
      walk(ply + 1);
      position.undo();
    }
  })(0);
  return counts;
}
