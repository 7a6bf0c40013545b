import type { Tile, TripleTilesState } from '../state.js';

// In hundredths of the board's width.
export const BOARD_HEIGHT = 127;
const FIELD = { top: 3, width: 94, height: 88, largestTile: 19 };
const SHELF = { top: 95, width: 56, tile: 12 };
/** A shelf that is too long for one row. Its rows grow upwards from the tray. */
const RACK = { bottom: 109, width: 52.8, columns: 6, gap: 0.6 };
const TRAY = { top: 111.5, width: 91, tile: 12 };

/** Up to this many are quick to draw, buried or not. */
const FEW_TILES = 300;

export const SKILL_SPOTS = [
  { x: 6, y: SHELF.top, row: SHELF.top, skill: 'shuffle' },
  { x: 82, y: SHELF.top, row: SHELF.top, skill: 'push-out' },
] as const;

/** Where a tile is drawn, and how large. */
export interface Spot extends Tile {
  x: number;
  y: number;
  size: number;
  /** The top of the band, one tile high, that the arrow keys take for its row. */
  row: number;
  zone: 'free' | 'covered' | 'shelf' | 'tray';
  depth: number;
  /** It lies exactly under others, so that drawing it would only cost time. */
  isBuried?: boolean;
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

function shelfSpots(shelf: readonly Tile[]): Spot[] {
  const { length } = shelf;
  const isRack = length > RACK.columns;
  const columns = isRack ? Math.max(RACK.columns, Math.ceil(Math.sqrt(length * 1.5))) : length;
  const pitch = Math.min(SHELF.tile + 1, (isRack ? RACK : SHELF).width / columns);
  const gap = isRack ? RACK.gap : 1;
  const top = isRack ? RACK.bottom - Math.ceil(length / columns) * pitch : SHELF.top;
  return shelf.map((tile, slot) => {
    const x = 50 + gap / 2 + ((slot % columns) - columns / 2) * pitch;
    const y = top + Math.floor(slot / columns) * pitch;
    return { ...tile, x, y, size: pitch - gap, row: y, zone: 'shelf', depth: 0 };
  });
}

/** The second from the top of a pile is still drawn, as its shadow shows that there is a pile. */
function buriedAmong(tiles: TripleTilesState['tiles']): Set<number> {
  const above = new Map<string, number>();
  const buried = new Set<number>();
  if (tiles.length <= FEW_TILES) return buried;
  for (const { id, x, y } of tiles.toSorted((one, other) => other.layer - one.layer)) {
    const place = `${x} ${y}`;
    const count = above.get(place) ?? 0;
    above.set(place, count + 1);
    if (count > 1) buried.add(id);
  }
  return buried;
}

function layOut(state: TripleTilesState): Spot[] {
  const { width, height, tiles, tray } = state;
  const shelf = shelfSpots(state.shelf);
  const room = Math.min(FIELD.height, (shelf[0]?.y ?? SHELF.top) - FIELD.top);
  const size = Math.min(FIELD.width / width, room / height, FIELD.largestTile);
  const [left, top] = [50 - (size * width) / 2, FIELD.top + (room - size * height) / 2];
  const buried = buriedAmong(tiles);
  return [
    ...tiles.map(({ id, kind, x, y, layer, free }): Spot => {
      return {
        id,
        kind,
        x: left + x * size,
        y: top + y * size,
        size,
        row: top + Math.floor(y) * size,
        zone: free ? 'free' : 'covered',
        depth: layer,
        isBuried: buried.has(id),
      };
    }),
    ...shelf,
    ...tray.map((tile, slot): Spot => ({
      ...tile,
      ...traySlot(state, slot),
      row: TRAY.top,
      zone: 'tray',
      depth: 0,
    })),
  ];
}

export const canPick = ({ zone }: Spot): boolean => zone === 'free' || zone === 'shelf';
