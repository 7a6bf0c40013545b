// Players and checks that share no code with the rules, for the tests and the benchmark.

/** The ids of the tiles that no tile of a higher layer overlaps, by comparing every pair. */
export function freeByBruteForce(tiles) {
  const shared = (one, other) => Math.min(one, other) + 1 - Math.max(one, other);
  const hides = (upper, lower) =>
    upper.layer > lower.layer && shared(upper.x, lower.x) > 1e-9 && shared(upper.y, lower.y) > 1e-9;
  return tiles.filter((tile) => !tiles.some((other) => hides(other, tile))).map(({ id }) => id);
}

/**
 * Sees only the free tiles and the tray. Goes for the triple that it can finish in the fewest
 * picks, or else for the kind that it has most of in the tray and in sight. Ties go to the top.
 */
export function greedyPick({ tiles, shelf, tray, traySize }) {
  const free = [...tiles.filter((tile) => tile.free), ...shelf];
  const count = (list, kind) => list.filter((tile) => tile.kind === kind).length;
  const worth = ({ kind }) => {
    const [held, seen] = [count(tray, kind), count(free, kind)];
    const canFinish = held + seen >= 3 && tray.length + 2 - held < traySize;
    return canFinish ? 100 + held : 10 * Math.min(held + seen, 3) + held;
  };
  return { pick: free.reduce((best, tile) => (worth(tile) >= worth(best) ? tile : best)).id };
}

/** Plays greedily for `count` picks, or to the end. */
export function playGreedily(game, count = Infinity) {
  for (let made = 0; made < count && game.status === 'playing'; made++) {
    game.play(greedyPick(game.state));
  }
  return game;
}

/** Full grids of `columns` by `rows`, each layer half a tile off the last. */
export function block(columns, rows, layers) {
  return Array.from({ length: columns * rows * layers }, (_, index) => {
    const layer = Math.floor(index / (columns * rows));
    const [column, row] = [index % columns, Math.floor(index / columns) % rows];
    return { x: column + (layer % 2) / 2, y: row + (layer % 2) / 2, layer };
  });
}
