import type { StageArt } from './art.js';
import {
  BLUE,
  box,
  BROWN,
  cloud,
  dot,
  GREEN,
  GREY,
  INK,
  LILAC,
  NAVY,
  ORANGE,
  PINE,
  PURPLE,
  RED,
  SKY,
  TEAL,
  WHITE,
  WHOLE_BACKDROP,
  WINE,
  YELLOW,
} from './shapes.js';

export default {
  name: 'University',
  // A domed hall with a colonnade.
  backdrop: [
    ['#e6e1f6', '#231f3d', WHOLE_BACKDROP],
    ['#f5f2fd', '#302b50', cloud(2, 28) + cloud(76, 20)],
    [
      '#d2caec',
      '#342e59',
      'M0 60h10l22-9v-7a18 18 0 0 1 16-18v-6l2-4 2 4v6a18 18 0 0 1 16 18v7l22 9h10v40H0z',
    ],
    [
      '#e9e5f8',
      '#453e70',
      box(0, 62, 100, 3) +
        box(4, 67, 4, 21) +
        box(16, 67, 4, 21) +
        box(28, 67, 4, 21) +
        box(40, 67, 4, 21) +
        box(56, 67, 4, 21) +
        box(68, 67, 4, 21) +
        box(80, 67, 4, 21) +
        box(92, 67, 4, 21),
    ],
    ['#bcd8c0', '#253f42', box(0, 88, 100, 12)],
  ],
  faces: [
    {
      name: 'Mortarboard',
      layers: [
        [NAVY, 'M5.5 11h13v5.5c-2 3.5-11 3.5-13 0z'],
        [INK, 'M12 3.5L23.3 9 12 14.5.7 9z'],
        [YELLOW, 'M12 9l8.5 2.3V16', 1.2],
        [YELLOW, 'M20.5 14.5l1.7 5.5h-3.4z' + dot(12, 9, 1.2)],
      ],
    },
    {
      name: 'Books',
      layers: [
        [RED, box(2, 15.5, 19, 6, 1.3)],
        [TEAL, box(4.5, 9.5, 18, 6, 1.3)],
        [WINE, box(3, 3.5, 16.5, 6, 1.3)],
        [WHITE, box(5, 17, 15, 3, 0.5) + box(5.5, 11, 14, 3, 0.5) + box(6, 5, 12.5, 3, 0.5)],
        [YELLOW, 'M14 6.5h2.6v5.5l-1.3-1-1.3 1z'],
      ],
    },
    {
      name: 'Flask',
      layers: [
        [SKY, 'M9.3 3h5.4v6l6 10c.7 1.5 0 3-1.7 3H5c-1.7 0-2.4-1.5-1.7-3l6-10z'],
        [GREEN, 'M6.9 13h10.2l3.6 6c.7 1.5 0 3-1.7 3H5c-1.7 0-2.4-1.5-1.7-3z'],
        [PINE, 'M8.7 2.7h6.6', 1.8],
        [WHITE, dot(9.5, 18, 1.4) + dot(14, 16.3, 1) + dot(12, 10, 0.9)],
      ],
    },
    {
      name: 'Pizza',
      layers: [
        [YELLOW, 'M3.7 6q8.3-4 16.6 0L12 22.7z'],
        [ORANGE, 'M4 5q8-4 16 0', 3.2],
        [RED, dot(9.4, 9.2, 1.8) + dot(14.6, 10.4, 1.7) + dot(11.6, 15, 1.6)],
        [GREEN, 'M13 7l1-.3M9.3 12.4l.8-.3', 1],
      ],
    },
    {
      name: 'Guitar',
      layers: [
        [
          ORANGE,
          'M15.5 9c-2-2.5-5.5-2-6.7.5C8 11 6.5 10.7 5 11.3c-4 2-4 6-1.2 8.9S10.7 23 12.7 19c.6-1.5.3-3 1.8-3.8 2.5-1.2 3-4.2 1-6.2z',
        ],
        [BROWN, 'M12 12l8-8M5.3 16.2l2.5 2.5', 2.2],
        [INK, 'M19.3 4.7L21 3', 3.2],
        [INK, dot(10.7, 13.3, 2)],
      ],
    },
    {
      name: 'Light bulb',
      layers: [
        [YELLOW, 'M12 1.5a7.5 7.5 0 0 1 5 13q-1.3 1.2-1.3 3H8.3q0-1.8-1.3-3a7.5 7.5 0 0 1 5-13z'],
        [WHITE, 'M12 16.5V12m-2.5-2l2.5 2 2.5-2', 1.2],
        [INK, dot(12, 20.8, 2)],
        [GREY, box(8.3, 17, 7.4, 4, 1.2)],
      ],
    },
    {
      name: 'Headphones',
      layers: [
        [PURPLE, 'M3.8 15v-3.5a8.2 8.2 0 0 1 16.4 0V15', 2.4],
        [PURPLE, box(1.5, 13, 6, 7.5, 2.6) + box(16.5, 13, 6, 7.5, 2.6)],
        [LILAC, box(5.5, 11.7, 3.6, 10, 1.6) + box(14.9, 11.7, 3.6, 10, 1.6)],
      ],
    },
    {
      name: 'Bicycle',
      layers: [
        [NAVY, dot(5.5, 15.5, 4.2) + dot(18.5, 15.5, 4.2), 1.5],
        [BLUE, 'M5.5 15.5l3.7-6.3h7.2L12 15.5zm6.5 0L8.5 7m10 8.5L15.3 5', 1.7],
        [INK, 'M6.7 6.5h3.6M14 4.7h3.5', 1.7],
      ],
    },
  ],
} as const satisfies StageArt;
