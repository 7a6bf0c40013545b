import type { Direction } from '../../../core/direction.js';
import type { Tile, TripleTilesState } from '../state.js';

// In hundredths of the board's width.
export const BOARD_HEIGHT = 127;
const FIELD = { top: 3, width: 94, height: 88, largestTile: 19 };
const SHELF = { top: 95, width: 52, tile: 12 };
const TRAY = { top: 111.5, width: 91, tile: 12 };

export const SKILL_SPOTS = [
  { x: 6, y: SHELF.top, skill: 'shuffle' },
  { x: 82, y: SHELF.top, skill: 'push-out' },
] as const;

/** Where a tile is drawn, and how large. */
export interface Spot extends Tile {
  x: number;
  y: number;
  size: number;
  zone: 'free' | 'covered' | 'shelf' | 'tray';
  depth: number;
}

export function traySlot(
  { traySize }: TripleTilesState,
  slot: number,
): Pick<Spot, 'x' | 'y' | 'size'> {
  const pitch = Math.min(TRAY.tile + 1, TRAY.width / traySize);
  const size = pitch - 1;
  return { x: 50.5 + (slot - traySize / 2) * pitch, y: TRAY.top + (TRAY.tile - size) / 2, size };
}

/** The drawing, the cursor and the outline all ask about the same state. */
const known = new WeakMap<TripleTilesState, Spot[]>();

export function spotsOf(state: TripleTilesState): Spot[] {
  if (!known.has(state)) known.set(state, layOut(state));
  return known.get(state)!;
}

function layOut(state: TripleTilesState): Spot[] {
  const { width, height, tiles, shelf, tray } = state;
  const size = Math.min(FIELD.width / width, FIELD.height / height, FIELD.largestTile);
  const [left, top] = [50 - (size * width) / 2, FIELD.top + (FIELD.height - size * height) / 2];
  const pitch = Math.min(SHELF.tile + 1, SHELF.width / shelf.length);
  return [
    ...tiles.map(({ id, kind, x, y, layer, free }): Spot => {
      return {
        id,
        kind,
        x: left + x * size,
        y: top + y * size,
        size,
        zone: free ? 'free' : 'covered',
        depth: layer,
      };
    }),
    ...shelf.map((tile, slot): Spot => {
      return {
        ...tile,
        x: 50.5 + (slot - shelf.length / 2) * pitch,
        y: SHELF.top,
        size: pitch - 1,
        zone: 'shelf',
        depth: 0,
      };
    }),
    ...tray.map((tile, slot): Spot => ({
      ...tile,
      ...traySlot(state, slot),
      zone: 'tray',
      depth: 0,
    })),
  ];
}

export const canPick = ({ zone }: Spot): boolean => zone === 'free' || zone === 'shelf';

/** The nearest spot: within 45 degrees of a direction if there is one, else anywhere to that side. */
export function nearestSpot<Point extends Pick<Spot, 'x' | 'y'>>(
  spots: Point[],
  from: Point,
  direction?: Direction,
): Point | undefined {
  const costOf = ({ x, y }: Point): number => {
    const [across, down] = [x - from.x, y - from.y];
    const distance = Math.hypot(across, down);
    if (!direction) return distance;
    const ahead = { up: -down, down, left: -across, right: across }[direction];
    return ahead <= 0.01 ? Infinity : distance + (ahead < distance * 0.707 ? 1000 : 0);
  };
  return spots
    .filter((spot) => costOf(spot) < Infinity)
    .sort((one, other) => costOf(one) - costOf(other))[0];
}
