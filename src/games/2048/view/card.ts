import { svg, type SVGTemplateResult } from 'lit';

export function numbered(
  x: number,
  y: number,
  fill: string,
  ink: string,
  digits: string,
): SVGTemplateResult {
  return svg`<rect x=${x} y=${y} width="40" height="40" rx="7" fill=${fill} />
    <text x=${x + 20} y=${y + (digits.length > 2 ? 25 : 27)} font-size=${digits.length > 2 ? 13 : 20} fill=${ink}>${digits}</text>`;
}

export const pictureWith = (tile = numbered): SVGTemplateResult =>
  svg`<path d="M0 0h160v100H0z" fill="#d5c6ae" />
    ${tile(-8, 7, '#fbf3e2', '#3a2213', '2')}${tile(37, 7, '#f9bc6e', '#3a2213', '8')}
    ${tile(83, 7, '#f17552', '#3a2213', '32')}${tile(128, 7, '#c6b59b', '', '')}
    ${tile(-8, 53, '#f5dba5', '#3a2213', '4')}${tile(37, 53, '#cc3b3b', '#fff', '64')}
    ${tile(83, 53, '#0b3d63', '#ffd76a', '2048')}${tile(128, 53, '#fbf3e2', '#3a2213', '2')}`;

export const card = {
  title: '2048',
  tagline: 'Slide, join, double',
  about:
    'Swipe or press an arrow key to slide every tile. Two equal tiles join into one of twice the value. Reach 2048 before you run out of moves.',
  picture: pictureWith(),
};
