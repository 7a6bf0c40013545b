import { svg, type SVGTemplateResult } from 'lit';
import type { Guide } from '../../../element/guide/guide.js';
import { arrow, backdrop } from '../../../element/guide/pictures.js';
import { valueSquares } from '../../../element/guide/squares.js';
import { coloursOf } from '../../../element/styles/value-colours.js';
import type { ViewWithLook } from '../../../features/faces/look.js';
import { TARGET } from '../measures.js';
import type { Types } from '../rules.js';
import { strings } from './guide-strings.js';
import type { PoolLook } from './look.js';

const WATER = '#2c8fb5';
const FOAM = '#e4f7fb';

function numbered(x: number, y: number, radius: number, value: number): SVGTemplateResult {
  const [fill, ink] = coloursOf(value);
  return svg`<circle cx=${x} cy=${y} r=${radius} fill=${fill} />
    <text x=${x} y=${y + radius * 0.36} font-size=${radius} fill=${ink}>${value}</text>`;
}

const submarine = svg`<path d="M58 7V3h5" fill="none" stroke="#e0a300" stroke-width="2" />
  <path d="m42 15-7-6v12z" fill="#e0a300" /><rect x="40" y="7" width="40" height="16" rx="8" fill="#ffcf33" />
  <circle cx="55" cy="15" r="3" fill="#1d5a70" /><circle cx="67" cy="15" r="3" fill="#1d5a70" />`;

function pool(width: number, height: number): SVGTemplateResult {
  const [across, down] = [Math.min(40, width / 15), Math.min(40, height / 19)];
  return svg`<rect x=${20 - across / 2} y=${40 - down} width=${across} height=${down} rx="4" fill=${WATER} />
    <circle cx="16" cy="35" r="4" fill="#f9bc6e" /><circle cx="24" cy="36" r="3" fill="#fbf3e2" />`;
}

export const guide: Guide<Types> = {
  strings,
  steps(text, { shakes }, { view }) {
    const { look } = view as ViewWithLook<Types, PoolLook>;
    const ball = (x: number, y: number, radius: number, value: number): unknown =>
      look.sketch?.(value, x - radius, y - radius, 2 * radius, 'ball') ??
      numbered(x, y, radius, value);
    const dropper =
      look.dropper && svg`<image href=${look.dropper.src} x="40" y="1" width="40" height="25" />`;
    // Faces are shown from the first, as a host may have given only a few.
    const merging = look.hasFaces ? 2 : 8;
    return [
      {
        picture: svg`${backdrop(WATER)}${dropper ?? submarine}${ball(60, 32, 8, 2)}${arrow(60, 45, 18, FOAM, 90)}
          ${ball(28, 59, 13, 8)}${ball(88, 62, 10, 4)}`,
        text: text(dropper ? 'stepDropPlain' : 'stepDrop'),
      },
      {
        picture: svg`${backdrop(WATER)}${ball(17, 36, 12, merging)}${ball(41, 36, 12, merging)}
          ${arrow(59, 36, 12, FOAM)}${ball(95, 36, 18, 2 * merging)}`,
        text: text(look.hasFaces ? 'stepJoinFaces' : 'stepMerge'),
      },
      {
        picture: svg`${backdrop(WATER)}${ball(17, 38, 9, 2)}${arrow(34, 38, 16, FOAM)}${ball(86, 40, 26, TARGET)}`,
        text: text('goal', { value: look.nameOf(TARGET) }),
        isLeftOut: !look.hasFaces,
      },
      {
        picture: svg`${backdrop(WATER)}${ball(44, 50, 15, 16)}${ball(76, 47, 12, 8)}${ball(60, 22, 10, 4)}
          <path d="M20 24q-6 12 0 24M12 19q-9 17 0 34M100 24q6 12 0 24M108 19q9 17 0 34" fill="none" stroke=${FOAM} stroke-width="2" />`,
        text: text('stepShake'),
        isLeftOut: shakes === 0,
      },
      {
        picture: svg`${backdrop(WATER)}${ball(22, 56, 22, 64)}${ball(64, 54, 19, 32)}${ball(100, 58, 16, 16)}${ball(44, 25, 13, 8)}
          <path d="M0 24h120" stroke="#ffe1dc" stroke-width="2.5" stroke-dasharray="6 6" />`,
        text: text('stepLine'),
      },
    ].filter(({ isLeftOut }) => !isLeftOut);
  },
  // The line for the keys tells of the shake already.
  moreControls: (text, { shakes }, device) =>
    shakes === 0 || device === 'keys' ? undefined : text('shakeByTouch'),
  // The largest balls, as a heap.
  squares: ({ balls }) =>
    valueSquares(
      balls.map(({ value }) => value),
      [5, 4, 3],
    )
      .split('\n')
      .reverse()
      .join('\n'),
  offers: {
    poolWidth: { values: [300, 400, 520], picture: (width) => pool(width, 600) },
    poolHeight: { values: [450, 600, 750], picture: (height) => pool(400, height) },
    shakes: { isRare: true },
  },
};
