import type { StageArt } from './art.js';
import {
  BLUE,
  box,
  BROWN,
  cloud,
  dot,
  GOLD,
  GREEN,
  GREY,
  INK,
  LILAC,
  LIME,
  ORANGE,
  oval,
  PINE,
  PINK,
  PURPLE,
  RED,
  SILVER,
  SKY,
  TAN,
  TEAL,
  WHITE,
  WHOLE_BACKDROP,
  WINE,
  YELLOW,
} from './shapes.js';

export default {
  name: 'Family',
  // A street of houses behind a garden fence.
  backdrop: [
    ['#fde6dc', '#2e2130', WHOLE_BACKDROP],
    ['#fff5ef', '#3e2e41', cloud(4, 22) + cloud(74, 32)],
    [
      '#f6cdbf',
      '#473043',
      'M0 58l12-12 6 6v-5h4v9l4 4v40H0zM36 66l14-13 14 13v34H36zM74 62l14-14 12 12v40H74z',
    ],
    ['#fff1d6', '#806648', box(8, 61, 8, 8, 1) + box(46, 68, 8, 8, 1) + box(84, 62, 8, 8, 1)],
    ['#cde0b4', '#2b4039', dot(30, 76, 9) + dot(69, 76, 8) + box(0, 80, 100, 20)],
    [
      '#f5f6e4',
      '#44554d',
      box(0, 91, 100, 2) +
        Array.from({ length: 13 }, (_, post) => box(post * 8, 86, 4, 17, 2)).join(''),
    ],
  ],
  faces: [
    {
      name: 'House',
      layers: [
        [BROWN, box(16, 3, 3, 6)],
        [TAN, 'M4.5 11L12 4.5l7.5 6.5v10.5h-15z'],
        [RED, 'M2.5 11.7L12 3.5l9.5 8.2', 2.8],
        [WINE, box(7, 14, 4.4, 7.5, 0.6)],
        [WHITE, box(13.3, 13, 4, 4, 0.5)],
      ],
    },
    {
      name: 'Ring',
      layers: [
        [GOLD, dot(12, 15.3, 6), 2.6],
        [SKY, 'M8.7 1.5h6.6l2.2 3L12 10 6.5 4.5z'],
        [BLUE, 'M6.5 4.5h11L12 10z'],
        [WHITE, 'M10 4.5l2-3 2 3z'],
      ],
    },
    {
      name: 'Pram',
      layers: [
        [INK, 'M18 11l1.5-5h3M7.5 20l5-5m3 5l-5-5', 1.4],
        [LILAC, 'M2 10.5A8.5 8.5 0 0 1 11 2v8.5z'],
        [PURPLE, 'M2 10h17c0 4-2.5 6.5-6 6.5H8c-3.5 0-6-2.5-6-6.5z'],
        [INK, dot(6.5, 20, 2.5) + dot(15.5, 20, 2.5)],
        [WHITE, dot(6.5, 20, 0.9) + dot(15.5, 20, 0.9)],
      ],
    },
    {
      name: 'Car',
      layers: [
        [
          BLUE,
          'M1 14q0-2.5 2.5-3l2-4.5Q6.2 5 8 5h6q1.5 0 2.3 1.3L19 11q4 .5 4 3.5V17q0 1-1 1H2q-1 0-1-1z',
        ],
        [WHITE, 'M5.7 11l1.7-4.2h3V11zM12 6.8h2.5l2.4 4.2H12z'],
        [YELLOW, box(20.5, 12.8, 2.5, 1.8, 0.8)],
        [INK, dot(6.3, 17.7, 3) + dot(17.5, 17.7, 3)],
        [SILVER, dot(6.3, 17.7, 1.2) + dot(17.5, 17.7, 1.2)],
      ],
    },
    {
      name: 'Dog',
      layers: [
        [TAN, box(5, 3.5, 14, 17, 6.5)],
        [
          BROWN,
          'M8 3.7C3 3 .5 9 1.3 13.5c.7 3 5 2.5 5.2-2zM16 3.7c5-.7 7.5 5.3 6.7 9.8-.7 3-5 2.5-5.2-2z',
        ],
        [RED, box(10.3, 17, 3.4, 5.3, 1.7)],
        [WHITE, oval(12, 15.7, 4.3, 3.2)],
        [INK, dot(9.2, 10.3, 1.1) + dot(14.8, 10.3, 1.1) + oval(12, 14.3, 1.9, 1.4)],
      ],
    },
    {
      name: 'Cake',
      layers: [
        [BLUE, 'M12 7v4', 1.8],
        [ORANGE, 'M12 .8c2.7 3 1.5 4.5 0 4.5s-2.7-1.5 0-4.5z'],
        [BROWN, box(3.5, 11, 17, 10, 1)],
        [
          PINK,
          'M3 12.5Q3 10 5.5 10h13q2.5 0 2.5 2.5v2a2.25 2.25 0 0 1-4.5 0 2.25 2.25 0 0 1-4.5 0 2.25 2.25 0 0 1-4.5 0 2.25 2.25 0 0 1-4.5 0z',
        ],
        [GREY, 'M2 21.5h20', 1.6],
      ],
    },
    {
      name: 'Heart',
      layers: [
        [
          RED,
          'M12 21.5C6 17 2 13.5 2 8.7 2 3 9.5 1 12 6.5 14.5 1 22 3 22 8.7c0 4.8-4 8.3-10 12.8z',
        ],
        [WHITE, 'M4.8 9q0-2.5 2.2-3', 1.2],
      ],
    },
    {
      name: 'Tent',
      layers: [
        [BROWN, 'M10.3 2.3L12 5l1.7-2.7', 1.3],
        [GREEN, 'M12 4l11 16.5H1z'],
        [PINE, 'M12 10l5 10.5H7z'],
        [LIME, 'M12 10l5 10.5 2-3.5z'],
        [PINE, 'M1.3 20.7h21.4', 1.4],
      ],
    },
    {
      name: 'T-shirt',
      layers: [
        [
          TEAL,
          'M8.3 3a3.9 3.9 0 0 0 7.4 0L19 4.3l4 5-3.5 2.7-1.7-1.7V21H6.2V10.3L4.5 12 1 9.3l4-5z',
        ],
        [WHITE, box(6.2, 12, 11.6, 1.7) + box(6.2, 15.5, 11.6, 1.7)],
      ],
    },
    {
      name: 'Carrot',
      layers: [
        [GREEN, 'M15.5 8.5L16.5 2.3M15.5 8.5l5-5M15.5 8.5l6.2-1', 2.2],
        [ORANGE, 'M2 22C3 17 7.5 9 10.5 7c4-2 8.5 2.5 6.5 6.5C15 16.5 7 21 2 22z'],
        [BROWN, 'M8.5 11l2 2M13 15.7l-1.5-1.5M5.7 16l1.3 1.3', 0.9],
      ],
    },
  ],
} as const satisfies StageArt;
