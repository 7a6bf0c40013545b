import { Random } from '../../core/random.js';
import { coverOf, type Place } from './cover.js';
import type { TripleTilesState } from './state.js';

/** How often in 100 the winning order takes a tile just uncovered, which hides like under like. */
const DIGGING = 80;

/** A random order, as indices, in which each place is free by the time its turn comes. */
function clearingOrder(places: readonly Place[], random: Random): number[] {
  const { beneath, coveredBy } = coverOf(places);
  const free = [...places.keys()].filter((index) => coveredBy[index] === 0);
  let uncovered = 0;
  return places.map(() => {
    const choices = uncovered > 0 && random.below(100) < DIGGING ? uncovered : free.length;
    const [taken] = free.splice(free.length - 1 - random.below(choices), 1);
    const freed = beneath[taken].filter((index) => --coveredBy[index] === 0);
    free.push(...freed);
    uncovered = freed.length;
    return taken;
  });
}

/**
 * The kinds of the board and shelf in a random order that never fills the tray, if there is such
 * an order. Only a pick that would doom the tray is put off, so the tray runs nearly full.
 */
function kindOrder({ tiles, shelf, tray, traySize }: TripleTilesState, random: Random): number[] {
  const pool: number[] = [];
  for (const { kind } of [...tiles, ...shelf]) pool.splice(random.below(pool.length + 1), 0, kind);
  let held = tray.map(({ kind }) => kind);
  const countOf = (kind: number): number => held.filter((other) => other === kind).length;

  return Array.from({ length: pool.length }, () => {
    // A pick is safe if a triple can still be finished after it. After a triple, one always can.
    const room = traySize - held.length;
    const hasPair = new Set(held).size < held.length;
    const fewestAlike = room > 2 || (room === 2 && hasPair) ? 0 : 3 - room;
    const safe = pool.findIndex((kind) => countOf(kind) >= fewestAlike);
    const [kind] = pool.splice(Math.max(safe, 0), 1);
    held = countOf(kind) === 2 ? held.filter((other) => other !== kind) : [...held, kind];
    return kind;
  });
}

/**
 * Deals the board's faces out again over the same places. It lays a safe order of kinds along an
 * order of free places, so picking in that order wins whenever the tray leaves any way to.
 */
export function redeal(state: TripleTilesState): TripleTilesState {
  const random = new Random(state.random);
  const tiles = [...state.tiles];
  const shelf = [...state.shelf];
  const order = clearingOrder(tiles, random);
  const plan = kindOrder(state, random).map((kind) => {
    const shelved = shelf.findIndex((tile) => tile.kind === kind);
    if (shelved >= 0) return shelf.splice(shelved, 1)[0].id;
    const index = order.shift()!;
    tiles[index] = { ...tiles[index], kind };
    return tiles[index].id;
  });
  return { ...state, tiles, plan, random: random.state };
}
