const DARK_INK = '#3a2213';
const LIGHT_INK = '#fff';

/**
 * Fill and ink for 2, 4, 8 and on: sand, through coral, to deep sea. Each ink has a contrast of
 * at least 4.5:1, and neighbours differ in lightness as well as hue.
 */
const RAMP: [fill: string, ink: string][] = [
  ['#fbf3e2', DARK_INK],
  ['#f5dba5', DARK_INK],
  ['#f9bc6e', DARK_INK],
  ['#f8995a', DARK_INK],
  ['#f17552', DARK_INK],
  ['#cc3b3b', LIGHT_INK],
  ['#9b2456', LIGHT_INK],
  ['#7f55b4', LIGHT_INK],
  ['#33479e', LIGHT_INK],
  ['#0e7c91', LIGHT_INK],
  ['#0b3d63', '#ffd76a'],
  ['#5fd3bc', '#07332e'],
  ['#0d6553', LIGHT_INK],
  ['#9fd4f5', '#0b2c47'],
  ['#2a2260', '#ffd76a'],
];

/** Past the end of the ramp, its last four colours come round again. */
export function coloursOf(value: number): [fill: string, ink: string] {
  const step = Math.round(Math.log2(value)) - 1;
  if (step < 0) return ['#cfe6e0', DARK_INK];
  return RAMP[step < RAMP.length ? step : RAMP.length - 4 + ((step - RAMP.length) % 4)];
}

/**
 * Sets `--fill` and `--on-fill` to a value's colours: the host's, or else ours.
 *
 * @cssprop --arcade-tile-<value> - One value's colour, such as `--arcade-tile-128`. Its digits turn black or white to suit.
 */
export function paintValue({ style }: HTMLElement, value: number): void {
  const [fill, ink] = coloursOf(value);
  const own = `--arcade-tile-${BigInt(value)}`;
  style.setProperty('--fill', `var(${own}, ${fill})`);
  // Black or white on a host's own colour, whichever reads better. Unset without one.
  style.setProperty('--own-ink', `lch(from var(${own}) calc((49.44 - l) * 999) 0 0)`);
  style.setProperty('--on-fill', `var(--own-ink, ${ink})`);
}
