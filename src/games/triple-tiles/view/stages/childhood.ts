import type { StageArt } from './art.js';
import {
  BLUE,
  BROWN,
  cloud,
  dot,
  GREEN,
  INK,
  LIME,
  NAVY,
  oval,
  PINE,
  PINK,
  RED,
  SKY,
  TAN,
  WHITE,
  WHOLE_BACKDROP,
  YELLOW,
} from './shapes.js';

export default {
  name: 'Childhood',
  // Meadows under a rainbow.
  backdrop: [
    ['#d9f0f7', '#172f3d', WHOLE_BACKDROP],
    ['#f8d5d2', '#3d3446', dot(78, 78, 50)],
    ['#fbecc0', '#3d4444', dot(78, 78, 45)],
    ['#d0ecd0', '#21463f', dot(78, 78, 40)],
    ['#d9f0f7', '#172f3d', dot(78, 78, 35)],
    ['#f7fcfe', '#264455', cloud(3, 30) + cloud(66, 16)],
    ['#bfe3ae', '#1e4638', 'M0 72q25-12 52 2t48 0v26H0z'],
    ['#a5d696', '#265541', 'M0 90q30-4 52-7t48 5v12H0z'],
  ],
  faces: [
    {
      name: 'Kite',
      layers: [
        [INK, 'M8 16c-3 0-5 1-4 3s0 3-2 3.5', 1],
        [RED, 'M21.5 1.5L10.5 3 7 17l13.5-4z'],
        [YELLOW, 'M10.5 3l5.2 5L7 17zM21.5 1.5l-1 11.5-4.8-5z'],
        [BLUE, 'M1.3 17.2l6 3.3.2-3-5.6 3.2z'],
      ],
    },
    {
      name: 'Teddy bear',
      layers: [
        [BROWN, dot(5.5, 6.5, 3.8) + dot(18.5, 6.5, 3.8)],
        [TAN, dot(5.5, 6.5, 1.9) + dot(18.5, 6.5, 1.9)],
        [BROWN, oval(12, 13.3, 9, 8.2)],
        [TAN, oval(12, 16.3, 4.3, 3.6)],
        [INK, dot(8.2, 11.6, 1.1) + dot(15.8, 11.6, 1.1) + oval(12, 14.9, 1.6, 1.1)],
        [INK, 'M12 15.5v1.5m-1.7.7q1.2.7 1.7-.7.5 1.4 1.7.7', 0.8],
      ],
    },
    {
      name: 'Ice cream',
      layers: [
        [TAN, 'M6.8 12h10.4L12 23z'],
        [BROWN, 'M9 14l4.5 4M15 14l-4.5 4', 0.7],
        [
          PINK,
          'M6.3 9.7a5.7 5.7 0 1 1 11.4 0 2.2 2.2 0 0 1-2.7 3.4 2.2 2.2 0 0 1-3 .2 2.2 2.2 0 0 1-3-.2 2.2 2.2 0 0 1-2.7-3.4z',
        ],
        [RED, dot(12, 3.2, 2)],
        [WHITE, 'M8.7 8.7q.2-1.5 1.4-2.2', 1],
      ],
    },
    {
      name: 'Sailing boat',
      layers: [
        [BLUE, 'M12.5 1.5c5 3 8 8 8 13.5h-8z'],
        [SKY, 'M11 5v10H3.5z'],
        [NAVY, 'M1.5 16.5h21c-1 3-2.5 5-5 5h-11c-2.5 0-4-2-5-5z'],
        [WHITE, dot(8, 18.8, 0.9) + dot(12, 18.8, 0.9) + dot(16, 18.8, 0.9)],
      ],
    },
    {
      name: 'Dinosaur',
      layers: [
        [PINE, 'M4.5 14l.3-3.3 2.4 1L8.7 8.5l2 2.2 2.8-2v5z'],
        [
          GREEN,
          'M.8 13.5c2 1 3 .5 4.5-.7 2-2 5-2.5 8-1.8V6c0-2.5 1.7-4 4.2-4s5.5 1.5 5.5 4c0 2-2.5 2.2-5 2.2V14c0 2-.5 3.3-1.5 4.3V22h-3.3v-2.7h-3.7V22H6.2v-3.7C3 18 1.3 16.5.8 13.5z',
        ],
        [LIME, dot(8.6, 14.6, 1) + dot(11.6, 13.8, 0.8) + dot(11.2, 16.5, 0.7)],
        [INK, dot(17.6, 4.9, 0.9)],
      ],
    },
  ],
} as const satisfies StageArt;
