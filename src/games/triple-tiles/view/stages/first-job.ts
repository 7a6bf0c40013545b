import type { StageArt } from './art.js';
import {
  BLUE,
  box,
  BROWN,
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
  SILVER,
  TAN,
  TEAL,
  WHITE,
  WHOLE_BACKDROP,
  WINE,
  YELLOW,
} from './shapes.js';

export default {
  name: 'First job',
  // A city skyline in the morning.
  backdrop: [
    ['#dcedf0', '#17252f', WHOLE_BACKDROP],
    ['#fbf1cf', '#4b5552', dot(84, 27, 9)],
    ['#c8dfe6', '#1f3340', 'M0 44h9V32h13v22h9V26h6v-8h2v8h6v32h12V38h14v14h9V42h12v-8h8v66H0z'],
    ['#b0cedb', '#2a4454', 'M0 58h15v14h9V60h14v18h12V66h14v8h8V62h12v-9h16v47H0z'],
    [
      '#e9f4f6',
      '#77755a',
      box(3, 62, 3, 4) +
        box(9, 62, 3, 4) +
        box(3, 70, 3, 4) +
        box(9, 78, 3, 4) +
        box(28, 65, 3, 4) +
        box(55, 71, 3, 4) +
        box(76, 67, 3, 4) +
        box(88, 57, 3, 4) +
        box(94, 57, 3, 4) +
        box(94, 65, 3, 4) +
        box(88, 73, 3, 4),
    ],
    ['#9dbdcc', '#1f3340', box(0, 92, 100, 8)],
  ],
  faces: [
    {
      name: 'Briefcase',
      layers: [
        [INK, 'M8.5 7V5q0-1 1-1h5q1 0 1 1v2', 1.6],
        [BROWN, box(1.5, 7, 21, 14, 2.2)],
        [TAN, 'M2.2 12.5q9.8 3.5 19.6 0', 1.1],
        [YELLOW, box(10.2, 12.2, 3.6, 4, 0.9)],
      ],
    },
    {
      name: 'Tie',
      layers: [
        [RED, 'M10.2 6.5h3.6l3 11.5L12 23l-4.8-5z'],
        [WINE, 'M8.3 1.5h7.4L14 6.5h-4z'],
        [WHITE, 'M9.9 12.3L13.7 9.5M8.8 17l5.8-4.2M10.8 19.6l4.7-3.4', 1.1],
      ],
    },
    {
      name: 'Coffee',
      layers: [
        [TEAL, 'M17 11.5c6-1.5 6 7-.5 6', 2],
        [
          TEAL,
          'M3 9h14.5v8.5a4.5 4.5 0 0 1-4.5 4.5H7.5A4.5 4.5 0 0 1 3 17.5z' + oval(10.25, 9, 7.25, 2),
        ],
        [BROWN, oval(10.25, 9.2, 5.8, 1.2)],
        [GREY, 'M8 5.2c-1.5-1.5 1.3-2 0-3.7M12.5 5.2c-1.5-1.5 1.3-2 0-3.7', 1.2],
        [WHITE, 'M5.7 13v3.5', 1.1],
      ],
    },
    {
      name: 'Laptop',
      layers: [
        [INK, box(3, 4, 18, 13.5, 1.7)],
        [BLUE, box(4.6, 5.6, 14.8, 10, 0.5)],
        [WHITE, 'M7 13l3-3 2.5 2L17 8', 1.2],
        [GREY, 'M.7 17h22.6q0 3-3 3H3.7q-3 0-3-3z'],
        [SILVER, box(9.5, 17, 5, 1.2, 0.5)],
      ],
    },
    {
      name: 'Alarm clock',
      layers: [
        [INK, 'M7 19l-2 2.7M17 19l2 2.7M10.5 2.7h3M12 3v3', 1.6],
        [ORANGE, 'M2.3 8.5a4 4 0 0 1 6-5.3zM21.7 8.5a4 4 0 0 0-6-5.3z' + dot(12, 13.2, 8.5)],
        [WHITE, dot(12, 13.2, 6.2)],
        [INK, 'M12 9.2v4l2.8 1.7', 1.4],
      ],
    },
    {
      name: 'Key',
      layers: [
        [GOLD, 'M11 13l9.5-9.5M19.3 5l2.2 2.2M15.5 8.7l2 2', 2.8],
        [YELLOW, dot(7.5, 16.5, 4.2), 3.4],
      ],
    },
    {
      name: 'Paper plane',
      layers: [
        [NAVY, 'M9 14l.5 7 4.5-4.5z'],
        [PURPLE, 'M22.5 2.5L1 11l6 3z M22.5 2.5L18.5 20.5 10.5 15.7z'],
        [LILAC, 'M22.5 2.5L7 14l2.5 7 1-5.3z'],
      ],
    },
    {
      name: 'Cactus',
      layers: [
        [GREEN, 'M12 4.2V16', 5],
        [GREEN, 'M5.2 7v2q0 3 5 3M18.8 5v2q0 3-5 3', 3],
        [PINE, 'M12 5v9', 0.8],
        [BROWN, 'M7.5 17h9l-1 5.5h-7z'],
        [ORANGE, box(6.5, 15.3, 11, 2.8, 0.8)],
      ],
    },
    {
      name: 'Piggy bank',
      layers: [
        [YELLOW, dot(10.5, 4.5, 2.8)],
        [
          PINK,
          oval(11.3, 13.3, 9, 6.7) +
            box(18, 11, 5, 5, 1.3) +
            box(5.5, 17, 3.4, 4.7, 1) +
            box(13, 17, 3.4, 4.7, 1) +
            'M14 8q1-3.5 4.5-3.2L18 10z',
        ],
        [WINE, 'M8.3 9.3h4.4M2.7 12q-2-.5-1.4-2.2', 1.1],
        [INK, dot(17, 11.6, 0.95)],
      ],
    },
  ],
} as const satisfies StageArt;
