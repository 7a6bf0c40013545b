import { createGame } from '../../../src/entries/generated/headless/triple-tiles.ts';

export { verifyReplay } from '../../../src/entries/generated/headless/triple-tiles.ts';
export const start = (options) => createGame('triple-tiles', { seed: 'a', ...options });
export const range = (length, from = 0) => Array.from({ length }, (_, index) => from + index);

/** A game whose tiles all lie side by side, so any kind can be picked at will. */
export function startFlat(kinds, triplesEach = 1, options = {}) {
  const layout = range(kinds * triplesEach * 3).map((x) => ({ x, y: 0, layer: 0 }));
  return start({ layout, kinds, ...options });
}

export function pickKinds(game, ...kinds) {
  for (const kind of kinds) {
    const { id } = game.state.tiles.find((tile) => tile.free && tile.kind === kind);
    if (!game.play({ pick: id })) throw Error(`A free tile of kind ${kind} was refused.`);
  }
  return game;
}

/** Whether picking these ids in order is legal and wins. */
export const winsBy = (game, ids) =>
  ids.every((id) => game.play({ pick: id })) && game.outcome === 'won';
