import { svg } from 'lit';
import type { Guide } from '../../../../element/guide/guide.js';
import { backdrop, bars } from '../../../../element/guide/pictures.js';
import { squareBar } from '../../../../element/guide/squares.js';
import type { Look } from '../../../../features/faces/look.js';
import { ARROW, BOARD, goalOffer, joining, lookOf, sizeOffer, tile } from '../../view/pictures.js';
import type { Types } from '../rules.js';
import { strings } from './guide-strings.js';

const smallBoard = (x: number, look: Look): unknown =>
  [2, 0, 0, 4].map((value, index) =>
    tile(x + (index % 2) * 24, 13 + Math.floor(index / 2) * 24, 22, value, look),
  );

const lane = (y: number, length: number, colour: string): unknown =>
  svg`<path d="M12 ${y}h52" stroke="#b9a688" stroke-width="10" /><path d="M12 ${y}h${length}" stroke=${colour} stroke-width="10" />`;

export const guide: Guide<Types> = {
  strings,
  steps(text, { target }, context) {
    const look = lookOf(context);
    return [
      {
        picture: joining(look, 2),
        text: text(look.hasFaces ? 'stepJoinFaces' : 'stepJoin'),
      },
      {
        picture: svg`${backdrop(BOARD)}${smallBoard(5, look)}${smallBoard(69, look)}
        <path d="M56 33h8m-8 6h8" stroke=${ARROW} stroke-width="2.5" />`,
        text: text('stepRival'),
      },
      {
        picture: svg`${backdrop(BOARD)}${lane(27, 52, '#0b6e83')}${lane(45, 30, '#cc3b3b')}${tile(75, 17, 38, target, look)}`,
        text: text('stepGoal', { value: look.nameOf(target) }),
      },
    ];
  },
  // How far each side has come toward the target, the player first.
  squares({ player, rival }, { target }) {
    const bar = ({ board }: typeof player, square: string): string =>
      squareBar(Math.log2(Math.max(...board.flat())) / Math.log2(target), square);
    return `${bar(player, '🟩')}\n${bar(rival, '🟥')}`;
  },
  offers: {
    level: { picture: (level) => bars(level, 5) },
    target: goalOffer([128, 256, 512, 1024, 2048]),
    size: { ...sizeOffer, values: [3, 4, 5, 6], isRare: true },
  },
};
