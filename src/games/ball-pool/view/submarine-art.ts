import { circle, fillPath, withStops, type Pen } from './pen.js';
import type { Stills } from './stills.js';

export const SUBMARINE_Y = 40;
export const SUBMARINE_REACH = 56;
export const PORTHOLE_RADIUS = 13;

const AMBER = '#e8930c';
const STEEL = '#35506b';

/** The claw that holds a ball, hanging from the keel at `fromX`. */
export function drawClaw(pen: Pen, fromX: number, x: number, y: number, radius: number): void {
  pen.strokeStyle = STEEL;
  pen.lineCap = pen.lineJoin = 'round';
  pen.lineWidth = 3.5;
  pen.beginPath();
  pen.moveTo(fromX, SUBMARINE_Y + 14);
  pen.lineTo(x, y - radius - 2);
  pen.stroke();
  pen.beginPath();
  pen.arc(x, y, radius + 2, -Math.PI * 0.78, -Math.PI * 0.22);
  pen.stroke();
}

/** `facing` runs from -1 to 1 as it turns round, and `spin` is the propeller's angle. */
export function drawSubmarine(
  pen: Pen,
  stills: Stills,
  x: number,
  facing: number,
  spin: number,
): void {
  const stretch = Math.sign(facing || 1) * Math.max(0.45, Math.round(Math.abs(facing) * 5) / 5);
  const paint = (brush: Pen): void => paintHull(brush, stretch);
  const hull = { name: `submarine ${stretch}`, across: SUBMARINE_REACH, down: SUBMARINE_Y, paint };
  stills.draw(pen, hull, x, SUBMARINE_Y);
  const blade = 3 + 11 * Math.abs(Math.cos(spin));
  pen.beginPath();
  pen.ellipse(x - 52 * stretch, SUBMARINE_Y, 3 * Math.abs(stretch), blade, 0, 0, 2 * Math.PI);
  pen.fillStyle = '#e4572e';
  pen.fill();
}

function paintHull(pen: Pen, stretch: number): void {
  pen.save();
  pen.scale(stretch, 1);
  fillPath(pen, STEEL, 'M-53-2h12v4h-12zM3-22v-10q0-4 4-4h8v5H7.5v9z');
  fillPath(pen, AMBER, 'M-30-10l-9-10h-7l3 20-3 20h7l9-10zM-13-16l3-11q1-2 3-2h16q2 0 3 2l4 11z');
  fillPath(
    pen,
    withStops(pen.createLinearGradient(0, -20, 0, 20), {
      0: '#ffe680',
      0.45: '#ffcb2e',
      1: '#f0a010',
    }),
    'M-45-5C-34-15-18-20 4-20 32-20 49-12 49 0S32 20 4 20C-18 20-34 15-45 5z',
  );
  fillPath(pen, '#ffffff80', 'M20-16c9 1 16 4 20 8-6-2-12-4-20-5z');
  fillPath(pen, AMBER, 'M-29-14q-3 14 0 28l3 1q-3-15 0-30z');
  circle(pen, 32, 1, 5);
  pen.fillStyle = '#c9f3fb';
  pen.strokeStyle = AMBER;
  pen.lineWidth = 2.5;
  pen.fill();
  pen.stroke();
  pen.restore();
  circle(pen, 0, 0, PORTHOLE_RADIUS + 3);
  pen.fillStyle = STEEL;
  pen.fill();
}
