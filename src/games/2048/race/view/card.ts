import { svg, type SVGTemplateResult } from 'lit';

export function numbered(
  x: number,
  y: number,
  fill: string,
  ink: string,
  digits: string,
): SVGTemplateResult {
  return svg`<rect x=${x} y=${y} width="36" height="36" rx="7" fill=${fill} />
    <text x=${x + 18} y=${y + 23} font-size="14" fill=${ink}>${digits}</text>`;
}

export const pictureWith = (runner = numbered): SVGTemplateResult =>
  svg`<path d="M0 0h160v100H0z" fill="#1d5a70" />
    <path d="M117 0v100" stroke="#fff" stroke-width="8" stroke-dasharray="8" stroke-linecap="butt" />
    <path d="M125 8v100" stroke="#fff" stroke-width="8" stroke-dasharray="8" stroke-linecap="butt" />
    <path d="M66 18h-26m26 9h-40m40 9h-18M44 64h-26m26 9h-40m40 9h-18" stroke="#fff8" stroke-width="3" />
    ${runner(72, 9, '#f9bc6e', '#3a2213', '512')}${runner(50, 55, '#cc3b3b', '#fff', '256')}`;

export const card = {
  title: '2048 Race',
  tagline: 'Beat the computer to it',
  about:
    'You and the computer start from the same tiles, and it sets off with your first move. The first to make the target tile wins. A side that runs out of moves loses.',
  picture: pictureWith(),
};
