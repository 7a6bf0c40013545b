import { svg } from 'lit';
import type { Guide } from '../../../element/guide/guide.js';
import { arrow, backdrop } from '../../../element/guide/pictures.js';
import { valueSquares } from '../../../element/guide/squares.js';
import { digitsOf } from '../board.js';
import type { Types } from '../rules.js';
import { strings } from './guide-strings.js';
import { ARROW, board, BOARD, row, sizeOffer, tile, tileOffer } from './pictures.js';

export const guide: Guide<Types> = {
  strings,
  steps: (text, { target }) => [
    {
      picture: svg`${backdrop(BOARD)}${row(9, [0, 0, 0, 2])}${row(39, [0, 0, 8, 4])}
        ${arrow(14, 21, 68, ARROW)}${arrow(14, 51, 40, ARROW)}`,
      text: text('stepSlide'),
    },
    {
      picture: svg`${backdrop(BOARD)}${tile(6, 24, 24, 8)}${tile(33, 24, 24, 8)}
        ${arrow(62, 36, 12, ARROW)}${tile(80, 19, 34, 16)}`,
      text: text('stepJoin'),
    },
    {
      picture: svg`${backdrop(BOARD)}${tile(8, 9, 25, 2)}${tile(8, 38, 25, target / 4 > 1 ? target / 4 : 0)}
        ${arrow(39, 36, 12, ARROW)}${tile(58, 9, 54, target)}`,
      text: text('stepGoal', { value: digitsOf(target) }),
    },
  ],
  squares: ({ board: cells }) => valueSquares(cells.flat(), [4, 4, 4, 4]),
  offers: {
    size: sizeOffer,
    difficulty: {
      values: ['easy', 'normal', 'hard'],
      picture: (difficulty) => board(difficulty === 'easy' ? 5 : 4, difficulty === 'hard'),
      valueIn: ({ size, obstacles }) => (obstacles > 0 ? 'hard' : size === 5 ? 'easy' : 'normal'),
      isOffered: ({ board: position }) => !position,
      implies: ({ obstacles, undos }) =>
        obstacles === 1 && undos === 0 ? ['obstacles', 'undos'] : [],
      undoes: (difficulty, { size }) => [
        'obstacles',
        'undos',
        ...(difficulty === 'easy' || (difficulty === 'normal' && size === 5) ? ['size'] : []),
      ],
    },
    target: { ...tileOffer([512, 1024, 2048, 4096]), isRare: true },
    obstacles: { values: [0, 1, 2, 3], isRare: true },
    startValue: { ...tileOffer([2, 4, 8]), isRare: true },
    stopAtTarget: { isRare: true },
  },
};
