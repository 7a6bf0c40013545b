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
  NAVY,
  PINK,
  PURPLE,
  RED,
  SILVER,
  SKY,
  TAN,
  TEAL,
  WHITE,
  WHOLE_BACKDROP,
  YELLOW,
} from './shapes.js';

export default {
  name: 'School',
  // A schoolhouse and its playing field.
  backdrop: [
    ['#fcf0cf', '#2b2a38', WHOLE_BACKDROP],
    ['#fffaea', '#393847', cloud(72, 26) + cloud(8, 14)],
    ['#f3d3b0', '#473a42', 'M4 86V56l8-8h26V38l12-12 12 12v10h26l8 8v30z'],
    [
      '#fdf1d6',
      '#6b5a48',
      dot(50, 39, 4.5) +
        box(8, 60, 6, 8, 1) +
        box(20, 60, 6, 8, 1) +
        box(32, 60, 6, 8, 1) +
        box(62, 60, 6, 8, 1) +
        box(74, 60, 6, 8, 1) +
        box(86, 60, 6, 8, 1) +
        box(44, 66, 12, 26, 6),
    ],
    [
      '#cfe0a8',
      '#2c4238',
      box(0, 84, 100, 16) + dot(2, 82, 8) + dot(13, 85, 6) + dot(98, 82, 8) + dot(87, 85, 6),
    ],
  ],
  faces: [
    {
      name: 'Pencil',
      layers: [
        [YELLOW, 'M4 15L15 4l5 5L9 20z'],
        [GOLD, 'M7.3 18.3l11-11L20 9 9 20z'],
        [TAN, 'M4 15l5 5-7 2z'],
        [INK, 'M2.8 19.2l2 2L2 22z'],
        [PINK, 'M15.5 3.5L17 2q1.2-1 2.4 0L22 4.6q1 1.2 0 2.4l-1.5 1.5z'],
        [GREY, 'M14 5l1.5-1.5 5 5L19 10z'],
      ],
    },
    {
      name: 'Apple',
      layers: [
        [BROWN, 'M12 8q0-3.5-2-5.5', 1.5],
        [RED, 'M12 7.3C7 4.5 3 7.5 3 12.5S6.5 23.5 12 21.5c5.5 2 9-4 9-9s-4-8-9-5.2z'],
        [GREEN, 'M12.5 5.5c0-3 2.5-4.3 6-4 0 3-2.5 4.5-6 4z'],
        [WHITE, 'M6 12.5q0-2.3 1.8-3', 1.2],
      ],
    },
    {
      name: 'Backpack',
      layers: [
        [NAVY, 'M9.5 5c0-3.5 5-3.5 5 0', 1.5],
        [NAVY, box(2.5, 12, 19, 8.5, 2)],
        [BLUE, 'M5 10a6 6 0 0 1 6-6h2a6 6 0 0 1 6 6v10a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2z'],
        [SKY, box(7.5, 13, 9, 6.5, 1.5)],
        [NAVY, 'M8 15.3h8m-2 0v1.7', 1],
        [YELLOW, box(10.3, 7.3, 3.4, 3, 0.8)],
      ],
    },
    {
      name: 'Football',
      layers: [
        [WHITE, dot(12, 12, 9.5)],
        [
          INK,
          'M12 8l3.8 2.8-1.4 4.4H9.6l-1.4-4.4zM8.5 3.2h7L12 5.2zM19.3 6l2.2 6.6-3-2.7zM20 17.2l-5.6 4 1.6-3.7zM4 17.2l5.6 4L8 17.5zM4.7 6l-2.2 6.6 3-2.7z',
        ],
        [INK, dot(12, 12, 9.5) + 'M12 5v4m6.7.9L15 11m1 6.5L14 15m-6 2.5l2-2.5M5.3 9.9L9 11', 1.2],
      ],
    },
    {
      name: 'Set square',
      layers: [
        [TEAL, 'M3 2.5q0-1.5 1.2-.5L22 19.8q1 1.2-.5 1.2H4q-1 0-1-1zM8 12v4.5h4.5z'],
        [
          WHITE,
          'M3.7 7h1.5m-1.5 3h1.5m-1.5 3h1.5m-1.5 3h1.5M8 20.3v-1.3m3 1.3V19m3 1.3V19m3 1.3V19',
          0.9,
        ],
      ],
    },
    {
      name: 'Scissors',
      layers: [
        [GREY, 'M6 1.5l9.5 13-2 1.5C8 11 5 6 6 1.5z'],
        [SILVER, 'M18 1.5l-9.5 13 2 1.5C16 11 19 6 18 1.5z'],
        [GREY, 'M18 1.5l-9.5 13 2 1.5C16 11 19 6 18 1.5z', 0.7],
        [PURPLE, dot(7, 18.3, 3.1) + dot(17, 18.3, 3.1), 2.3],
        [INK, dot(12, 12, 1)],
      ],
    },
  ],
} as const satisfies StageArt;
