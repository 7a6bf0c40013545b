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
  NAVY,
  ORANGE,
  oval,
  PINE,
  PINK,
  PURPLE,
  RED,
  SKY,
  TAN,
  TEAL,
  WHITE,
  WHOLE_BACKDROP,
  WINE,
  YELLOW,
} from './shapes.js';

export default {
  name: 'Retirement',
  // The sun going down over the sea.
  backdrop: [
    ['#fbe3cf', '#2a2238', WHOLE_BACKDROP],
    ['#fad7b8', '#3a2a41', dot(50, 68, 48)],
    ['#f9c99e', '#513444', dot(50, 68, 32)],
    ['#fdeab6', '#86573f', dot(50, 68, 17)],
    ['#fff1e2', '#43344f', cloud(1, 32) + cloud(78, 20)],
    ['#bcdbdc', '#1f3447', box(0, 68, 100, 32)],
    [
      '#e6f1e6',
      '#44505b',
      box(36, 71, 28, 1.6, 0.8) +
        box(42, 76, 16, 1.6, 0.8) +
        box(3, 75, 10, 1.2, 0.6) +
        box(86, 79, 11, 1.2, 0.6),
    ],
    ['#f3e2bf', '#3d3844', 'M0 86q24-2 48 5t52 1v8H0z'],
  ],
  faces: [
    {
      name: 'Teapot',
      layers: [
        [BLUE, 'M18 10.5c5.5-2 5.5 7-.5 7', 1.8],
        [
          BLUE,
          'M6 19C2 17 3.5 12.5.7 10l2.6-.5L7 13z' + oval(12, 14, 7.5, 7) + box(8, 19, 8, 2.5, 0.8),
        ],
        [NAVY, 'M7.3 8.5a5.2 5.2 0 0 1 9.4 0z' + dot(12, 4.3, 1.5)],
        [WHITE, dot(8.5, 14, 1) + dot(12, 15, 1) + dot(15.5, 14, 1)],
      ],
    },
    {
      name: 'Armchair',
      layers: [
        [BROWN, 'M5.5 19v2.7M18.5 19v2.7', 1.8],
        [WINE, box(5, 2.5, 14, 14, 4)],
        [RED, box(1.5, 10, 4.7, 9.5, 2.2) + box(17.8, 10, 4.7, 9.5, 2.2) + box(4, 16.5, 16, 3)],
        [
          PINK,
          box(6.2, 13.3, 11.6, 3.4, 1.3) +
            dot(9, 6.5, 0.6) +
            dot(15, 6.5, 0.6) +
            dot(12, 8.3, 0.6) +
            dot(9, 10.1, 0.6) +
            dot(15, 10.1, 0.6),
        ],
      ],
    },
    {
      name: 'Knitting',
      layers: [
        [BROWN, 'M9 10l11-7.5M14 10L5 2.5', 1.3],
        [BROWN, dot(20, 2.5, 1.4) + dot(5, 2.5, 1.4)],
        [PURPLE, dot(11.5, 14, 8)],
        [LILAC, 'M6 10q7 1 11.5 8M9.5 7.5q6 1.5 9 6.5M4.7 13.5q5 1 9 7', 1],
        [PURPLE, 'M13 21.4q4 .5 6-1t3.5 1', 1.2],
      ],
    },
    {
      name: 'Watering can',
      layers: [
        [TEAL, 'M18 10c6-1.5 5.5 8 .5 8M10 8c0-5.5 7-5.5 7 0', 1.8],
        [TEAL, 'M8.5 8h10l1 12q0 1-1 1h-10l-6-10.5L4 9.5l4 5z'],
        [PINE, 'M1.5 10.7l3.3-2.7', 2.2],
        [SKY, box(8.3, 12, 10.7, 2)],
      ],
    },
    {
      name: 'Sunflower',
      layers: [
        [GREEN, 'M12 15v7.5', 1.6],
        [GREEN, 'M12 22c0-3 3-4.5 6.5-4-.5 3-3 4.3-6.5 4z'],
        [YELLOW, 'M12 2.7v13M5.5 9.2h13M7.4 4.6l9.2 9.2M16.6 4.6l-9.2 9.2', 3.6],
        [BROWN, dot(12, 9.2, 3.7)],
      ],
    },
    {
      name: 'Fish',
      layers: [
        [NAVY, 'M16 12l7-5.5q-1.7 5.5 0 11zM8 7.5q3-4.5 7-3l-.5 4.5zM9.5 16.5l4.5 3v-4z'],
        [SKY, 'M1 12c4-7.5 13-7 17.5 0C14 19 5 19.5 1 12z'],
        [BLUE, 'M8.5 9.2q1.5 2.8 0 5.6M12 10q1 2 0 4', 1],
        [INK, dot(5.4, 11.2, 1)],
      ],
    },
    {
      name: 'Cat',
      layers: [
        [ORANGE, 'M3 2.5l6 3.5h6l6-3.5.5 10.5c0 11-19 11-19 0z'],
        [PINK, 'M4.7 5.5l2.6 1.6-2.6 2zM19.3 5.5l-2.6 1.6 2.6 2z'],
        [WHITE, oval(12, 16.7, 3.7, 2.7)],
        [INK, oval(8, 12.5, 1.1, 1.4) + oval(16, 12.5, 1.1, 1.4) + 'M10.6 14.8h2.8L12 16.6z'],
        [INK, 'M1 15l4.5.7M1.5 18.5L5.7 17.3M23 15l-4.5.7m4 2.8l-4.2-1.2', 0.7],
      ],
    },
    {
      name: 'Chess knight',
      layers: [
        [
          INK,
          'M9.5 1.3L12 3.5c6 .5 8 7 6.5 15H7c0-4 4-5 4.5-8.5L6.5 13 3.5 10.5 9 4.5z' +
            box(5, 19, 15.5, 3.3, 1.2),
        ],
        [WHITE, dot(9.8, 7, 0.9)],
        [GREY, 'M14 6.5q3 3 2.3 9', 1],
      ],
    },
    {
      name: 'Palm tree',
      layers: [
        [BROWN, 'M12 8q2 6 .5 13', 2.3],
        [GREEN, 'M12 8C7 7 4.5 10 4 14c3.5-.5 6.5-2.5 8-6 1.5 3.5 4.5 5.5 8 6-.5-4-3-7-8-6z'],
        [PINE, 'M12 8C10 2 4 2 1.5 7.5 5 6 8 7 12 8c4-1 7-2 10.5-.5C20 2 14 2 12 8z'],
        [GREEN, 'M12 8.5C9.5 5 10.5 2.5 13 1c1.5 2.5 1 5-1 7.5z'],
        [TAN, 'M4.5 22.5c3-4 13-4 16 0z'],
      ],
    },
    {
      name: 'Robin',
      layers: [
        [INK, 'M11 18v4h1.5M14.5 18v4H16', 1],
        [GOLD, 'M19.5 6l3.8 1.5-3.8 1.5z'],
        [BROWN, 'M.8 9l9 1c0-9 11-9 10.7-1 1 6-2.5 10-7.5 10C7 19 4 15 .8 9z'],
        [ORANGE, 'M20.5 9c.7 5-1.5 9-6 9.9C12 15 14 9 20.5 9z'],
        [TAN, 'M6.5 12.5q2 3 5 1.7', 1],
        [WHITE, dot(16.8, 6.7, 1.3)],
        [INK, dot(17, 6.7, 0.8)],
      ],
    },
    {
      name: 'Butterfly',
      layers: [
        [WINE, 'M12 12C3 11 2 20 6.5 21c3 .5 5-3 5.5-6 .5 3 2.5 6.5 5.5 6C22 20 21 11 12 12z'],
        [
          PINK,
          'M12 11C9 4 1.5 1.5 1.5 7c0 5 3.5 7 10.5 6.5 7 .5 10.5-1.5 10.5-6.5C22.5 1.5 15 4 12 11z',
        ],
        [WHITE, dot(5.7, 8.5, 1.5) + dot(18.3, 8.5, 1.5)],
        [INK, 'M12 8.5V18', 2],
        [INK, 'M10 4l2 4 2-4', 0.8],
      ],
    },
    {
      name: 'Hot-air balloon',
      layers: [
        [BROWN, 'M9.5 16l1 4m4-4l-1 4', 0.8],
        [RED, 'M12 1c10 0 11 10 3 16H9C1 11 2 1 12 1z'],
        [YELLOW, 'M12 1c4.5 2 4 10 1.2 16h-2.4C8 11 7.5 3 12 1z'],
        [BROWN, box(9.5, 19.3, 5, 3.7, 1)],
      ],
    },
  ],
} as const satisfies StageArt;
