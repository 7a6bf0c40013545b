import type { Drawing, Shape } from '../drawing.js';
import { around, onGlobe, oval, scattered, steps, through, wobble } from './geometry.js';
import { body, calm, EYES, face, leaf, LEAF, LEAF_EDGE, MOUTHS, shine, stalk } from './parts.js';
import type { strings } from './strings.js';

const cherry = (): Drawing => [
  ...body({ colours: ['#ff6476', '#e0163f', '#a00b35'], edge: '#650822', edgeWidth: 9 }),
  ...shine,
  { path: 'M-22-68q20 16 42 0', line: ['#8a0a2c', 7] },
  ...stalk('M-1-64Q-2-104 26-124', 8, '#86b83e', '#3c5c17'),
  ...leaf(14, -112, 176, 0.95),
  ...face(EYES.open, MOUTHS.smile, { cheeks: '#ffb0b8a0', scale: 1.2 }),
];

const strawberry = (): Drawing => [
  ...body(
    { colours: ['#ff9c8c', '#ff5257', '#e02a45'], edge: '#96142b', edgeWidth: 8 },
    {
      path: scattered(30)
        .map(([x, y]) => `M${x} ${y - 8}c8 8 5 14 0 14s-8-6 0-14z`)
        .join(''),
      fill: '#fff0a8',
    },
  ),
  ...stalk('M0-90q0-20 10-32', 9, LEAF, LEAF_EDGE),
  {
    path: 'M0-98Q-36-120-72-92Q-56-84-44-84Q-68-70-68-48Q-42-50-24-66Q-20-44 0-32Q20-44 24-66Q42-50 68-48Q68-70 44-84Q56-84 72-92Q36-120 0-98z',
    fill: { centre: [0, -92], radius: 76, colours: ['#93e066', '#3fa844'] },
    line: [LEAF_EDGE, 6],
  },
  ...face(EYES.laughing, MOUTHS.laugh, { cheeks: '#ffc4bca0', scale: 1.1 }),
];

function berry(x: number, y: number, radius: number): Shape[] {
  const colours = ['#d3a4ff', '#a066ea', '#7238c2'];
  const [left, top] = [x - radius * 0.4, y - radius * 0.48];
  return [
    {
      path: oval(x, y, radius),
      fill: { centre: [left, top], radius: radius * 1.6, colours },
      line: ['#44197e', 5],
    },
    { path: oval(left, top - radius * 0.1, 4 + radius / 10, 5), fill: '#ffffffb0' },
  ];
}

const grapes = (): Drawing => [
  { path: oval(0, 0, 97), fill: '#44197e' },
  ...stalk('M0-84q0-24-12-38', 9),
  ...[20, -20, 60, -60, 100, -100, 140, -140, 180].flatMap((turn) =>
    berry(...around(turn, 66), 32),
  ),
  ...berry(0, 4, 58),
  ...leaf(0, -98, -4, 1.1),
  ...face(EYES.open, MOUTHS.round, { cheeks: '#ff9ad5a0', y: 4, scale: 0.86 }),
];

function pores(colour: string): Shape {
  const places = scattered(19).filter(([x, y]) => x + y > 30 && wobble(x, y) > -0.5);
  return { path: places.map(([x, y]) => oval(x, y, 2.6)).join(''), fill: colour };
}

/** A lemon's end, over the edge of its body. */
function nub(degrees: number, fill: string): Shape[] {
  const path = 'M-36-90Q-20-97-15-108Q0-127 15-108Q20-97 36-90';
  return [
    { path: `${path}Q0-84-36-90z`, fill, place: [0, 0, degrees, 1] },
    { path, line: ['#a87400', 6], place: [0, 0, degrees, 1] },
  ];
}

const lemon = (): Drawing => [
  ...leaf(-6, -90, -146, 0.9),
  ...body(
    { colours: ['#fffbb4', '#ffe63e', '#f7c515'], edge: '#a87400', edgeWidth: 6 },
    pores('#d9a300a0'),
  ),
  ...nub(52, '#ffe53c'),
  ...nub(232, '#f6d32a'),
  ...shine,
  ...face(EYES.squeezed, MOUTHS.purr, { cheeks: '#ff8f4d80' }),
];

const orange = (): Drawing => [
  ...body(
    { colours: ['#ffcf70', '#ff9a1f', '#f0700f'], edge: '#a34406', edgeWidth: 5.5 },
    pores('#cf5a0aa0'),
  ),
  ...shine,
  ...leaf(6, -82, -28, 1.05),
  ...steps(0, 288, 72).map((turn): Shape => {
    const path = 'M0 0C-17-10-10-27 0-28C10-27 17-10 0 0z';
    return { path, fill: '#fffdf6', line: ['#c9803c', 2.5], place: [-2, -78, turn, 1] };
  }),
  { path: oval(-2, -78, 7), fill: '#ffcf33', line: ['#c9803c', 2.5] },
  ...face(EYES.open, MOUTHS.laugh, { cheeks: '#ff4d4d70' }),
];

const meridian = (east: number, from: number, to: number): string =>
  through(steps(from, to, 4).map((north) => onGlobe(east, north)));

const apple = (): Drawing => [
  ...body(
    { colours: ['#e4f77a', '#9bd62a', '#5fab1e'], edge: '#38680f', edgeWidth: 5 },
    {
      path: oval(0, 0, 97),
      fill: { centre: [84, -44], radius: 92, colours: ['#ff5a3cd0', '#ffb03c70', '#ffd23c00'] },
    },
    {
      path: meridian(38, 36, 62) + meridian(58, 14, 58) + meridian(80, 22, 50),
      line: ['#fff3a880', 4],
    },
  ),
  ...shine,
  { path: 'M-26-72q26 20 52 0', line: ['#4c8714', 5] },
  ...leaf(0, -94, -18, 1.05, '#35a04a'),
  ...stalk('M0-66q0-30-12-50', 8),
  ...face(EYES.winking, MOUTHS.smile, { cheeks: '#ff6a5aa0' }),
];

const peach = (): Drawing => [
  ...body(
    { colours: ['#fff1d6', '#ffbfa6', '#ff7f96'], edge: '#bd4a63', edgeWidth: 4.5 },
    { path: 'M0-96C40-80 58-44 52-10C72-40 62-84 0-96z', fill: '#ff7f9648' },
    { path: 'M0-96C36-82 54-50 52-18', line: ['#e0687e', 4.5] },
  ),
  ...shine,
  ...leaf(0, -94, -166, 0.95),
  ...leaf(0, -94, -42, 0.7, '#86d35c'),
  ...face(EYES.dozing, MOUTHS.purr, { y: 16 }),
];

function fibres(shift: number, colour: string): Shape {
  const tufts = steps(-90, 90, 13).flatMap((east) =>
    steps(-62, 26, 29).map((north) => {
      const start = north + 11 * wobble(east + shift, north);
      return meridian(east + shift, start, start + 13);
    }),
  );
  return { path: tufts.join(''), line: [colour, 2.5] };
}

const coconut = (): Drawing => [
  ...body(
    { colours: ['#cf9a66', '#a56c3e', '#70401f'], edge: '#43230f', edgeWidth: 4 },
    fibres(0, '#55301680'),
    fibres(6, '#e6bb8a70'),
    calm('#b57d4c'),
  ),
  {
    path: 'M-76-61A97 97 0 0 1 76-61L64-42L50-47L36-31L18-39L0-26L-18-39L-36-31L-50-47L-64-42z',
    fill: { centre: [-20, -80], radius: 100, colours: ['#ffffff', '#f3e6d2'] },
    line: ['#43230f', 4],
  },
  { path: oval(0, -69, 46, 15), fill: '#cfe9ec', line: ['#dcc9ab', 3] },
  ...stalk('M12-68L26-116L52-118', 7, '#fff', '#a3263f'),
  { path: 'M15-79l2-6M21-98l2-6M36-117h5', line: ['#ff5d73', 7] },
  ...face(EYES.open, MOUTHS.round, { cheeks: '#ff8f8090', y: 16, scale: 0.95 }),
];

function spirals(way: number): string {
  const spiral = (east: number): string =>
    through(steps(-72, 72, 4).map((north) => onGlobe(east + way * north, north)));
  return steps(-180, 150, 30).map(spiral).join('');
}

function blade(degrees: number, length: number, fill: string): Shape {
  const path = `M-9 0Q-22 ${-length / 2} 0 ${-length}Q22 ${-length / 2} 9 0z`;
  return { path, fill, line: [LEAF_EDGE, 3.5], place: [degrees / 6, -66, degrees, 1] };
}

const pineapple = (): Drawing => [
  ...body(
    { colours: ['#ffee8c', '#ffc52e', '#ee9312'], edge: '#96540a', edgeWidth: 4 },
    { path: spirals(1) + spirals(-1), line: ['#c9760e', 3] },
    {
      path: steps(-45, 45, 15)
        .flatMap((north, row) =>
          steps(-60, 60, 30).map((east) => onGlobe(east + (row % 2) * 15, north)),
        )
        .map(([x, y]) => `M${x - 3} ${y + 2}l3-4 3 4`)
        .join(''),
      line: ['#a85c0a', 2.5],
    },
    calm('#ffd046'),
  ),
  ...shine,
  ...[-72, 72, -26, 26].map((turn) => blade(turn, 66 - Math.abs(turn) / 6, '#35a04a')),
  blade(0, 68, LEAF),
  ...[-48, 48].map((turn) => blade(turn, 56, LEAF)),
  ...[-16, 16].map((turn) => blade(turn, 40, '#93e066')),
  ...face(EYES.laughing, MOUTHS.grin, { cheeks: '#ff6f4d80', scale: 0.92 }),
];

function net(): string {
  const knot = (east: number, north: number): [number, number] =>
    onGlobe(east + 4.5 * wobble(east, north), north + 4 * wobble(north, east));
  const [easts, norths] = [steps(-180, 180, 15), steps(-72, 72, 12)];
  return [
    ...easts.map((east) => norths.map((north) => knot(east, north))),
    ...norths.map((north) => easts.map((east) => knot(east, north))),
  ]
    .map(through)
    .join('');
}

const melon = (): Drawing => [
  ...body(
    { colours: ['#def3a6', '#aed86c', '#76b24c'], edge: '#44762c', edgeWidth: 3.5 },
    { path: net(), line: ['#fbffe2d8', 2.4] },
    calm('#bfe180'),
  ),
  ...shine,
  ...stalk('M0-86v-26M-24-111q22-8 48-5', 7, '#8fc452', '#3c6b26'),
  ...face(EYES.dozing, MOUTHS.smile, { cheeks: '#ff8a70a0', scale: 0.9 }),
];

function stripe(east: number): string {
  const side = (way: number): [number, number][] =>
    steps(-84, 90, 6).map((north, at) =>
      onGlobe(east + way * (7.5 + 1.6 * wobble(east + way, north)) + (at % 2 ? 2.6 : -2.6), north),
    );
  return `${through([...side(-1), ...side(1).reverse()])}z`;
}

const watermelon = (): Drawing => [
  ...body(
    { colours: ['#a2ec78', '#4dc254', '#1f9246'], edge: '#0d4a28', edgeWidth: 3.5 },
    { path: steps(-162, 162, 36).map(stripe).join(''), fill: '#11632f' },
    calm('#68cf5f'),
  ),
  ...shine,
  ...leaf(0, -92, -160, 0.62),
  ...stalk('M0-89c0-22 12-32 22-28s4 18-5 13s2-22 20-18', 3.5, '#a5d45c', '#2c5c1e'),
  ...face(EYES.open, MOUTHS.grin, { cheeks: '#ff6b7dd0', y: 10, scale: 0.95 }),
];

export interface Fruit {
  /** The key of its name. */
  name: keyof typeof strings;
  drawing: Drawing;
  /** The colour of a tile under it, in the light theme and the dark. */
  ground: [light: string, dark: string];
}

/** The patterns take a slow phone a while to work out, and a game starts with few of the fruits. */
function fruit(name: Fruit['name'], draw: () => Drawing, ground: Fruit['ground']): Fruit {
  let drawing: Drawing | undefined;
  return {
    name,
    ground,
    get drawing() {
      return (drawing ??= draw());
    },
  };
}

/** From the smallest up. */
export const FRUITS: Fruit[] = [
  fruit('fruitCherry', cherry, ['#fff6ec', '#5d5560']),
  fruit('fruitStrawberry', strawberry, ['#ffdcd9', '#7d4a55']),
  fruit('fruitGrapes', grapes, ['#e6d8fb', '#6a5a9c']),
  fruit('fruitLemon', lemon, ['#cdeec6', '#47704d']),
  fruit('fruitOrange', orange, ['#bfe5f5', '#356a8a']),
  fruit('fruitApple', apple, ['#ffe794', '#8a6f2c']),
  fruit('fruitPeach', peach, ['#9fe0d2', '#2a7d73']),
  fruit('fruitCoconut', coconut, ['#ffb99a', '#b06a4c']),
  fruit('fruitPineapple', pineapple, ['#7fa9ec', '#3d5cab']),
  fruit('fruitMelon', melon, ['#a379d6', '#7a48a8']),
  fruit('fruitWatermelon', watermelon, ['#f2566c', '#cf3d58']),
];

export { strings } from './strings.js';
