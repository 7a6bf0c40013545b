import { svg } from 'lit';
import type { Guide } from '../../../element/guide/guide.js';
import { arrow, backdrop } from '../../../element/guide/pictures.js';
import { valueSquares } from '../../../element/guide/squares.js';
import type { Types } from '../rules.js';
import { strings } from './guide-strings.js';
import {
  ARROW,
  board,
  BOARD,
  goalOffer,
  joining,
  lookOf,
  row,
  sizeOffer,
  tile,
  tileOffer,
} from './pictures.js';

export const guide: Guide<Types> = {
  strings,
  steps(text, { target, startValue }, context) {
    const look = lookOf(context);
    const least = look.hasFaces ? startValue : 2;
    return [
      {
        picture: svg`${backdrop(BOARD)}${row(9, [0, 0, 0, least], look)}${row(39, [0, 0, 4 * least, 2 * least], look)}
          ${arrow(14, 21, 68, ARROW)}${arrow(14, 51, 40, ARROW)}`,
        text: text('stepSlide'),
      },
      {
        picture: joining(look, startValue),
        text: text(look.hasFaces ? 'stepJoinFaces' : 'stepJoin'),
      },
      {
        picture: svg`${backdrop(BOARD)}${tile(8, 9, 25, least, look)}${tile(8, 38, 25, target / 4 >= least ? target / 4 : 0, look)}
          ${arrow(39, 36, 12, ARROW)}${tile(58, 9, 54, target, look)}`,
        text: text('stepGoal', { value: look.nameOf(target) }),
      },
    ];
  },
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
    target: { ...goalOffer<Types>([512, 1024, 2048, 4096]), isRare: true },
    obstacles: { values: [0, 1, 2, 3], isRare: true },
    startValue: { ...tileOffer([2, 4, 8]), isRare: true },
    stopAtTarget: { isRare: true },
  },
};
