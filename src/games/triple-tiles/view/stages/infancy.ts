import type { StageArt } from './art.js';
import {
  BLUE,
  box,
  dot,
  GOLD,
  INK,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SKY,
  TAN,
  WHITE,
  WHOLE_BACKDROP,
  YELLOW,
} from './shapes.js';

export default {
  name: 'Infancy',
  // A nursery sky with a moon, stars and a bank of cloud.
  backdrop: [
    ['#dcebfa', '#1e2747', WHOLE_BACKDROP],
    [
      '#fdf0b8',
      '#8c8358',
      'M88 22a9 9 0 1 0 8 13 8 8 0 0 1-8-13z' +
        'M10 24l1 3 3 1-3 1-1 3-1-3-3-1 3-1zM30 7l1 3 3 1-3 1-1 3-1-3-3-1 3-1zM68 9l1 3 3 1-3 1-1 3-1-3-3-1 3-1zM6 52l1 2 2 1-2 1-1 2-1-2-2-1 2-1zM94 55l1 2 2 1-2 1-1 2-1-2-2-1 2-1z',
    ],
    [
      '#eadff5',
      '#2c315a',
      'M0 72a12 12 0 0 1 19 7 13 13 0 0 1 22 4 12 12 0 0 1 20-1 12 12 0 0 1 20-5 13 13 0 0 1 19-8v31H0z',
    ],
    [
      '#fbeaf1',
      '#3a3a68',
      'M0 88a10 10 0 0 1 16 2 11 11 0 0 1 19 2 12 12 0 0 1 21 0 11 11 0 0 1 19-1 10 10 0 0 1 15-3 9 9 0 0 1 10-3v15H0z',
    ],
  ],
  faces: [
    {
      name: 'Bottle',
      layers: [
        [TAN, 'M10.4 3a1.6 1.6 0 0 1 3.2 0c0 1.5 2 1.5 2 4H8.4c0-2.5 2-2.5 2-4z'],
        [SKY, box(6.5, 8, 11, 14.5, 3)],
        [WHITE, 'M8 13h8v6a2 2 0 0 1-2 2h-4a2 2 0 0 1-2-2z'],
        [BLUE, box(6.5, 6, 11, 3.5, 1.2)],
        [BLUE, 'M8.5 13h3M8.5 15.7h2M8.5 18.4h3', 1.1],
      ],
    },
    {
      name: 'Duck',
      layers: [
        [ORANGE, 'M18 6.5l4.8.7c0 2-2 3.1-4.8 2.8z'],
        [
          YELLOW,
          dot(14.5, 7.5, 4.8) +
            'M1.5 10.5c3 2.5 6 2.5 9.5 1l6.5-.5c5 3 4 10.5-4 10.5H9c-6 0-8-6-7.5-11z',
        ],
        [GOLD, 'M6.5 15c2.5.5 4.5-1.3 6.5-.5 2.7 1.5 1 4.5-2 4.5-2.5 0-4-1.5-4.5-4z'],
        [INK, dot(15.8, 6.6, 1)],
      ],
    },
    {
      name: 'Rattle',
      layers: [
        [PURPLE, 'M12 12l-4 4', 2.4],
        [PURPLE, dot(5.7, 18.3, 3), 1.9],
        [RED, dot(15, 9, 7)],
        [PINK, 'M8.2 7.2a7 7 0 0 1 5-5l8.6 8.6a7 7 0 0 1-5 5z'],
        [WHITE, dot(12.2, 6.2, 1.1) + dot(15, 9, 1.1) + dot(17.8, 11.8, 1.1)],
      ],
    },
  ],
} as const satisfies StageArt;
