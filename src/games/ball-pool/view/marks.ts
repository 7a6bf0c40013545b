// The lines and marks that are drawn over the water.
import type { PoolState } from '../state.js';
import { circle, dashes, strokeClearly, withStops, type Pen } from './pen.js';
import type { Still, Stills } from './stills.js';

export const ALARM = '#ff4d4d';

/** Room for the thickest stroke with its edge, in the smallest pool. */
const EDGE = 8;

const AIM_DASH = 3;
const AIM_STEP = 13;

export function drawAimLine(
  pen: Pen,
  stills: Stills,
  { height }: PoolState,
  x: number,
  top: number,
  bottom: number,
): void {
  if (top >= bottom) return;
  const down = height / 2;
  const paint = (brush: Pen): void =>
    dashes(brush, [0, EDGE - down, 0, down], [AIM_DASH, AIM_STEP - AIM_DASH], 2);
  // It is cut off in the middle of a gap.
  const length = EDGE + Math.ceil((bottom - top) / AIM_STEP) * AIM_STEP - (AIM_STEP - AIM_DASH) / 2;
  stills.draw(
    pen,
    { name: `aim ${height}`, across: EDGE, down, paint },
    x,
    top - EDGE + down,
    length,
  );
}

export const landingMark = (radius: number): Still => ({
  name: `landing ${radius}`,
  across: radius + EDGE,
  down: radius + EDGE,
  paint(pen) {
    circle(pen, 0, 0, radius - 1);
    pen.fillStyle = '#fff2';
    pen.fill();
    strokeClearly(pen, 1.5, '#fffd', '#06223859');
  },
});

/** With a `pulse`, which runs up to 1, it is red and swells. */
export function dangerLine({ width }: PoolState, pulse?: number): Still {
  const thickness = 2 + Math.round(10 * (pulse ?? 0)) / 4;
  const colours = pulse ? ([ALARM, '#fff'] as const) : [];
  return {
    name: `line ${width} ${thickness}`,
    across: width / 2,
    down: EDGE,
    paint: (pen) =>
      dashes(pen, [8 - width / 2, 0, width / 2 - 4, 0], [8, 9], thickness, ...colours),
  };
}

export const dangerGlow = ({ width, line }: PoolState): Still => ({
  name: `glow ${width} ${line}`,
  across: width / 2,
  down: line / 2,
  paint(pen) {
    const gradient = pen.createLinearGradient(0, -line / 2, 0, line / 2);
    pen.fillStyle = withStops(gradient, { 0: `${ALARM}00`, 1: `${ALARM}88` });
    pen.fillRect(-width / 2, -line / 2, width, line);
  },
});
