// Paths for the fruits. Patterns are laid on a globe, which is what makes a flat circle look round.
import { BODY } from '../drawing.js';

export type Point = [x: number, y: number];

const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** The globe leans towards the player, so that its pole shows under the stalk. */
const LEAN = radians(24);

export function oval(x: number, y: number, across: number, down = across): string {
  const half = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0z`;
}

export function through(points: Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
}

/** From one number to another, both included. */
export function steps(from: number, to: number, step: number): number[] {
  return Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, at) => from + at * step);
}

/** Clockwise from the top. */
export function around(degrees: number, distance: number): Point {
  return [distance * Math.sin(radians(degrees)), -distance * Math.cos(radians(degrees))];
}

/** Where a place on the globe is seen. One on the far side is put on the rim. */
export function onGlobe(east: number, north: number): Point {
  const ring = Math.cos(radians(north));
  const [x, up, near] = [
    ring * Math.sin(radians(east)),
    Math.sin(radians(north)),
    ring * Math.cos(radians(east)),
  ];
  const y = near * Math.sin(LEAN) - up * Math.cos(LEAN);
  const isHidden = near * Math.cos(LEAN) + up * Math.sin(LEAN) < 0;
  const scale = (BODY - 3) / (isHidden ? Math.hypot(x, y) : 1);
  return [x * scale, y * scale];
}

/** From -1 to 1, without a pattern to the eye, and the same at every visit. */
export function wobble(one: number, other: number): number {
  return Math.sin(1000 * Math.sin(one * 12.9 + other * 78.2));
}

/** Staggered rows of places on the globe, clear of the rim and of the face. */
export function scattered(apart: number): Point[] {
  return steps(-60, 60, apart * 0.75)
    .flatMap((north, row) =>
      steps(-4, 4, 1).map((column) => onGlobe((column + (row % 2) / 2) * apart, north)),
    )
    .filter(([x, y]) => Math.hypot(x, y) < 88 && Math.hypot(x / 62, (y - 20) / 36) > 1);
}
