import type { StageArt } from './art.js';
import {
  BLUE,
  box,
  BROWN,
  dot,
  GOLD,
  GREY,
  INK,
  LILAC,
  LIME,
  NAVY,
  ORANGE,
  PINE,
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
  name: 'Midlife',
  // A winding road into the mountains.
  backdrop: [
    ['#e4eee6', '#1a2a2a', WHOLE_BACKDROP],
    ['#fae9c4', '#57553f', dot(14, 28, 8)],
    ['#c9dbd6', '#25393c', 'M0 56l12-12 14 14 24-28 20 24 17-20 13 15v51H0z'],
    ['#f6faf7', '#3d5458', 'M50 30l7.5 9-5-1-3 4-3-4-4 1zM87 34l6 7-4-1-2 3-3-3-3 1z'],
    ['#b3d0b8', '#24463c', 'M0 76q28-10 52-3t48-3v30H0z'],
    ['#9ac0a4', '#1b382f', 'M7 62l6 16H1zM16 68l5 14H11zM93 60l6 17H87z'],
    ['#ece6cf', '#46503f', 'M52 73c-16 6 20 10 12 27H38c24-14-10-20 14-27z'],
  ],
  faces: [
    {
      name: 'Glasses',
      layers: [
        [SKY, dot(6.3, 14, 4.3) + dot(17.7, 14, 4.3)],
        [
          INK,
          dot(6.3, 14, 4.3) +
            dot(17.7, 14, 4.3) +
            'M10.5 13q1.5-1.3 3 0M2 13l2-7q.5-1.3 2-1M22 13l-2-7q-.5-1.3-2-1',
          1.7,
        ],
        [WHITE, 'M4.8 14l1.6-1.6M16.2 14l1.6-1.6', 1],
      ],
    },
    {
      name: 'Wine',
      layers: [
        [GREY, 'M12 14v7.5m-4 0h8', 1.5],
        [SILVER, 'M7.3 1.5h9.4C20 9 17.5 15 12 15S4 9 7.3 1.5z'],
        [WINE, 'M6 6.5h12c.5 5-1.7 8.3-6 8.3s-6.5-3.3-6-8.3z'],
        [WHITE, 'M8.3 8.7q0 2 1.2 3', 1],
      ],
    },
    {
      name: 'Trophy',
      layers: [
        [GOLD, 'M6 4.7H2.5q0 6 5.5 6.5M18 4.7h3.5q0 6-5.5 6.5', 1.7],
        [GOLD, box(10.5, 13, 3, 6)],
        [YELLOW, 'M6 2.5h12V8c0 8.5-12 8.5-12 0z'],
        [BROWN, box(6.5, 18, 11, 4, 1)],
        [WHITE, 'M12 4.7l.9 2 2.2.2-1.7 1.5.5 2.1L12 9.4l-1.9 1.1.5-2.1-1.7-1.5 2.2-.2z'],
      ],
    },
    {
      name: 'Running shoe',
      layers: [
        [ORANGE, 'M2 6.5c2 2.5 5 2 6.5-1.5 1.5 0 3.5 5 8 6.5 4 1 6.5 2 6.5 5.5H1.3z'],
        [WHITE, 'M10.7 8.5L9 10.2M13 10.7l-1.7 1.7M15.7 12.2L14.2 13.7', 1.1],
        [INK, 'M1 16.5h22q0 3-3.5 3h-17Q1 19.5 1 18z'],
      ],
    },
    {
      name: 'Dumbbell',
      layers: [
        [GREY, 'M1.7 12h20.6', 2.4],
        [NAVY, box(5, 5, 4, 14, 1.3) + box(15, 5, 4, 14, 1.3)],
        [BLUE, box(2, 7.7, 3, 8.6, 1) + box(19, 7.7, 3, 8.6, 1)],
      ],
    },
    {
      name: 'Camera',
      layers: [
        [TEAL, box(1.5, 6.5, 21, 14, 2.3) + 'M7.5 7l1.5-3.5h6L16.5 7z'],
        [WHITE, dot(12, 13.3, 5.2)],
        [INK, dot(12, 13.3, 3.8)],
        [SKY, dot(10.8, 12.1, 1.1)],
        [YELLOW, dot(19.3, 9.5, 1.2)],
      ],
    },
    {
      name: 'Mountain',
      layers: [
        [LILAC, 'M16.5 8l7 12.5h-14z'],
        [PURPLE, 'M9.5 3l9.5 17.5H.5z'],
        [WHITE, 'M9.5 5l2.8 5.3-1.7-.8-1.2 1.7-1.2-1.7-1.5.8z'],
        [YELLOW, dot(19.5, 4.7, 2.2)],
      ],
    },
    {
      name: 'Spanner',
      layers: [
        [GREY, 'M4.3 19.7L14 10', 4.2],
        [GREY, 'M18.5 2a6.2 6.2 0 1 0 3.5 3.5l-3.7 3.7-2.8-.7-.7-2.8z'],
        [WHITE, dot(4.5, 19.5, 1)],
      ],
    },
    {
      name: 'Avocado',
      layers: [
        [PINE, 'M12 1.5c5 0 4.5 5 6.7 9C22 17 18 22.5 12 22.5S2 17 5.3 10.5c2.2-4 1.7-9 6.7-9z'],
        [
          LIME,
          'M12 3.3c3.4 0 3 4.2 5.2 8.2 2.6 5.2-.7 9.2-5.2 9.2s-7.8-4-5.2-9.2C9 7.5 8.6 3.3 12 3.3z',
        ],
        [BROWN, dot(12, 15, 3.4)],
        [TAN, dot(10.9, 13.9, 0.8)],
      ],
    },
    {
      name: 'Aeroplane',
      layers: [
        [
          BLUE,
          'M12 1q2 1 2 4v3.5l8.7 5.5v2.3L14 13.7l-.5 5 3 2.3v1.7L12 21.5l-4.5 1.2V21l3-2.3-.5-5-8.7 2.6V14L10 8.5V5q0-3 2-4z',
        ],
        [WHITE, 'M11.2 4.7q.8-.7 1.6 0', 1],
      ],
    },
    {
      name: 'Barbecue',
      layers: [
        [INK, 'M9 15l-3 7m9-7l3 7M7.5 19.5h9', 1.5],
        [
          YELLOW,
          'M6.5 9C5 6 8 5.5 8 3q2 1 2 3c1.5-1 1-3.5 2-5 2 1.5 2.7 3.5 2.3 5.3Q15.7 5.5 16 4c2 1.5 2.3 3.5 1.5 5z',
        ],
        [RED, 'M3.5 9.5h17c0 9.5-17 9.5-17 0z'],
        [INK, 'M2.5 9.3h19', 1.5],
      ],
    },
  ],
} as const satisfies StageArt;
