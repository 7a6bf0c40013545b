// Small boards and tiles, for the guides of 2048 and the race.
import { svg, type SVGTemplateResult } from 'lit';
import type { GameContext } from '../../../element/context.js';
import type { Offer } from '../../../element/guide/guide.js';
import { arrow, backdrop } from '../../../element/guide/pictures.js';
import { coloursOf } from '../../../element/styles/value-colours.js';
import type { GameTypes } from '../../../core/rules.js';
import type { Look, ViewWithLook } from '../../../features/faces/look.js';
import { sidesOf, type Size } from '../options.js';

export const BOARD = '#d5c6ae';
export const ARROW = '#5a4630';
const CELL = '#c6b59b';

export const lookOf = <T extends GameTypes>({ view }: GameContext<T>): Look =>
  (view as ViewWithLook<T>).look;

/** A value of 0 is an empty cell. */
export function tile(x: number, y: number, side: number, value: number, look?: Look): unknown {
  const sketch = look?.sketch?.(value, x, y, side, 'tile');
  if (sketch) return sketch;
  const [fill, ink] = value ? coloursOf(value) : [CELL, CELL];
  const digits = value ? String(value) : '';
  const size = side * Math.min(0.55, 1.25 / (digits.length || 1));
  return svg`<rect x=${x} y=${y} width=${side} height=${side} rx=${side / 6} fill=${fill} />
    <text x=${x + side / 2} y=${y + side / 2 + size * 0.36} font-size=${size} fill=${ink}>${digits}</text>`;
}

/** Four cells across a step's picture. */
export function row(y: number, values: number[], look: Look): unknown[] {
  return values.map((value, index) => tile(6 + index * 28, y, 24, value, look));
}

/** Two tiles that join. Faces are shown from the first, as a host may have given only a few. */
export function joining(look: Look, smallest: number): SVGTemplateResult {
  const value = look.hasFaces ? smallest : 8;
  return svg`${backdrop(BOARD)}${tile(6, 24, 24, value, look)}${tile(33, 24, 24, value, look)}
    ${arrow(62, 36, 12, ARROW)}${tile(80, 19, 34, 2 * value, look)}`;
}

export function board(size: Size, hasRock = false): SVGTemplateResult {
  const [columns, rows] = sidesOf(size);
  const pitch = 36 / Math.max(columns, rows);
  const [left, top] = [20 - (columns * pitch) / 2, 20 - (rows * pitch) / 2];
  const cells = Array.from({ length: columns * rows }, (_, index) => {
    const isRock = hasRock && index === columns + 1;
    const fill = isRock ? '#3d434b' : index === columns * rows - 1 ? '#f17552' : '#fbf3e2';
    return svg`<rect x=${left + ((index % columns) + 0.1) * pitch} y=${top + (Math.floor(index / columns) + 0.1) * pitch}
      width=${pitch * 0.8} height=${pitch * 0.8} rx=${pitch * (isRock ? 0.4 : 0.15)} fill=${fill} />`;
  });
  return svg`<rect x=${left - 2} y=${top - 2} width=${columns * pitch + 4} height=${rows * pitch + 4} rx="5" fill="#b39f80" />${cells}`;
}

export const sizeOffer: Offer<GameTypes, Size> = {
  values: [3, 4, 5, 6, 8],
  picture: (size) => board(size),
  name: (size) => sidesOf(size).join('×'),
};

export function tileOffer(values: number[]): Offer<GameTypes, number> {
  return { values, picture: (value) => tile(1, 1, 38, value), isNamedByPicture: true };
}

/** Goals are shown and named by their faces, where they have any. */
export function goalOffer<T extends GameTypes>(values: number[]): Offer<T, number> {
  return {
    values,
    picture: (value, context) => tile(1, 1, 38, value, context && lookOf(context)),
    name: (value, _, context) => context && lookOf(context).nameOf(value),
    isNamedByPicture: true,
  };
}
