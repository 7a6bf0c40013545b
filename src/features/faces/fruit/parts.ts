// What the fruits have in common: a lit body, leaves and a face.
import { BODY, type Shape } from '../drawing.js';
import { oval } from './geometry.js';

const INK = '#3b1a1c';
export const LEAF = '#5cbf4a';
export const LEAF_EDGE = '#256b2d';

export interface Peel {
  /** From where the light falls to the far side. */
  colours: string[];
  edge: string;
  /** A smaller fruit has a wider edge, so that all look alike in the pool. */
  edgeWidth: number;
}

/** Fills the whole circle, as that is what the physics rolls. `pattern` lies under the light. */
export function body({ colours, edge, edgeWidth }: Peel, ...pattern: Shape[]): Shape[] {
  const circle = oval(0, 0, BODY - edgeWidth / 2);
  return [
    { path: circle, fill: { centre: [-32, -42], radius: 155, colours } },
    ...pattern,
    { path: 'M76-61A97 97 0 1 1-71 66A104 104 0 0 0 76-61z', fill: `${edge}2b` },
    { path: 'M84 24A87 87 0 0 1 38 79', line: ['#ffffff38', 5] },
    { path: circle, line: [edge, edgeWidth] },
  ];
}

export const shine: Shape[] = [
  { path: 'M-75-28A80 80 0 0 1-52-60', line: ['#ffffffb8', 11] },
  { path: oval(-80, -9, 5), fill: '#ffffffa0' },
];

/** It grows from a point, to the right before it is turned. */
export function leaf(x: number, y: number, degrees: number, scale: number, fill = LEAF): Shape[] {
  const place: Shape['place'] = [x, y, degrees, scale];
  const path = 'M0 0C10-22 42-24 62-2C44 20 12 20 0 0z';
  return [
    { path, fill, place },
    { path: 'M0 0Q30-6 62-2C44 20 12 20 0 0z', fill: `${LEAF_EDGE}38`, place },
    { path: `${path}Q22-4 42-3`, line: [LEAF_EDGE, 4], place },
  ];
}

export function stalk(path: string, width: number, colour = '#94602f', edge = '#4f2d12'): Shape[] {
  return [
    { path, line: [edge, width + 7] },
    { path, line: [colour, width] },
  ];
}

type Eye = (x: number) => Shape[];

const open: Eye = (x) => [
  { path: oval(x, 0, 9.5, 11.5), fill: INK },
  { path: oval(x - 3, -4.5, 3.8) + oval(x + 3.5, 4.5, 1.7), fill: '#fff' },
];
const lined = (path: string): Shape[] => [{ path, line: [INK, 6] }];
const laughing: Eye = (x) => lined(`M${x - 10} 4q10-17 20 0`);
const dozing: Eye = (x) => lined(`M${x - 11} -1q11 13 22 0`);
const squeezed: Eye = (x) => lined(`M${x * 1.25} -9L${x * 0.75} 0L${x * 1.25} 9`);

export const EYES = {
  open: [open, open],
  laughing: [laughing, laughing],
  dozing: [dozing, dozing],
  squeezed: [squeezed, squeezed],
  winking: [open, squeezed],
};

export const MOUTHS = {
  smile: lined('M-12 15q12 14 24 0'),
  purr: [{ path: 'M-15 15q7 12 15 1q8 11 15-1', line: [INK, 5] }],
  round: [
    { path: oval(0, 21, 8, 9.5), fill: INK },
    { path: oval(0, 25, 4.5, 3.5), fill: '#ff8791' },
  ],
  laugh: [
    { path: 'M-15 13q15 3 30 0c0 27-30 27-30 0z', fill: INK, line: [INK, 3] },
    { path: 'M-9 28q9-9 18 0q-9 9-18 0z', fill: '#ff8791' },
  ],
  grin: [
    { path: 'M-20 13q20 5 40 0c-2 29-38 29-40 0z', fill: INK, line: [INK, 3] },
    { path: 'M-16 16q16 4 32 0l-2 6q-14 3-28 0z', fill: '#fff' },
    { path: 'M-9 31q9-7 18 0q-9 5-18 0z', fill: '#ff8791' },
  ],
} satisfies Record<string, Shape[]>;

export function face(
  [left, right]: Eye[],
  mouth: Shape[],
  { cheeks = '#ff5d7380', y = 12, scale = 1 } = {},
): Shape[] {
  const blush: Shape = { path: oval(-50, 19, 13, 8.5) + oval(50, 19, 13, 8.5), fill: cheeks };
  return [blush, ...left(-31), ...right(31), ...mouth].map((shape) => ({
    ...shape,
    place: [0, y, 0, scale],
  }));
}

/** Fades a busy pattern out behind the face. */
export function calm(colour: string): Shape {
  const colours = [colour, colour, `${colour}d0`, `${colour}00`];
  return { path: oval(0, 20, 72), fill: { centre: [0, 20], radius: 72, colours } };
}
