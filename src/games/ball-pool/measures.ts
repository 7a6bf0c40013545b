// Lengths are in the pool's own units, and times in ticks. Changing any of them changes replays.

export const TICKS_A_SECOND = 240;
export const TICK_MS = 1000 / TICKS_A_SECOND;

export const RELOAD_TICKS = 108;
export const GROWTH_TICKS = 48;
/** A merged ball that merges again within this time continues its chain. */
export const CHAIN_TICKS = 360;
export const SHAKE_TICKS = 288;
/** From the start of one shake to the next. Well over the danger time, so shaking cannot stall a loss. */
export const COOLDOWN_TICKS = 8 * TICKS_A_SECOND;
export const DANGER_TICKS = 3 * TICKS_A_SECOND;

/** The height of a held ball's centre, and of the line. */
export const DROP_Y = 92;
export const LINE_Y = 130;

export const TARGET = 2048;

const RADII = [18, 23, 29, 35, 42, 50, 58, 67, 78, 90, 104];

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Each value is larger than the last, yet every one fits the pool. */
export function radiusOf(value: number, { width, height }: Size): number {
  const largest = 0.48 * Math.min(width, height - LINE_Y);
  let radius = RADII[0];
  for (let step = 1, reached = 2; reached < value; step++, reached *= 2) {
    radius = Math.min(RADII[step] ?? Infinity, radius + (largest - radius) / 4);
  }
  return radius;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** How far the pool leans, from -1 to 1, with this many ticks of a shake left. */
export function leanOf(shaking: number): number {
  const phase = ((SHAKE_TICKS - shaking) / 96 + 0.25) % 1;
  const swing = 1 - Math.abs(4 * phase - 2);
  // A triangle wave with rounded peaks: a sine would differ from engine to engine.
  return shaking > 0 ? swing * (2 - Math.abs(swing)) : 0;
}
