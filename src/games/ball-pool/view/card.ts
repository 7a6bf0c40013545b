import { svg, type SVGTemplateResult } from 'lit';

export function numbered(
  x: number,
  y: number,
  radius: number,
  fill: string,
  ink: string,
  value: number,
): SVGTemplateResult {
  return svg`<circle cx=${x} cy=${y} r=${radius} fill=${fill} />
    <text x=${x} y=${y + radius / 3} font-size=${radius * 0.9} fill=${ink}>${value}</text>`;
}

const submarine = svg`<path d="M58 17h4l6 6-6 13h-4l2-9zM76 18l2-7h4V7h7v3h-4v1h3l2 7z" fill="#e8930c" />
    <path d="M61 24q9-8 24-8t19 10q-4 10-19 10t-24-8z" fill="#ffcb2e" />
    <circle cx="85" cy="26" r="4.5" fill="#c9f3fb" stroke="#35506b" />`;

export const pictureWith = (
  ball = numbered,
  dropper = submarine,
  backdrop?: unknown,
): SVGTemplateResult =>
  svg`<path d="M0 0h160v100H0z" fill="#2a93bb" />
    <path d="M36 0h16l14 100H30zM70 0h10l46 100h-26z" fill="#fff2" />
    ${backdrop}${dropper}
    ${ball(85, 48, 8, '#f5dba5', '#3a2213', 4)}${ball(57, 80, 20, '#cc3b3b', '#fff', 64)}
    ${ball(90, 88, 12, '#f9bc6e', '#3a2213', 8)}${ball(113, 74, 15, '#f17552', '#3a2213', 32)}
    ${ball(17, 84, 16, '#f8995a', '#3a2213', 16)}${ball(143, 88, 12, '#fbf3e2', '#3a2213', 2)}`;

export const card = {
  title: 'Ball Pool',
  tagline: 'Drop, merge and shake',
  about:
    'Steer the submarine and drop its ball. Two equal balls merge into a larger one. Shake the pool to resettle the pile. The game ends when a ball stays over the line for three seconds.',
  picture: pictureWith(),
};
