import { svg, type SVGTemplateResult } from 'lit';
import { strings } from './card-strings.js';

const STAR = 'm18 7 3 7 8 1-6 5 2 8-7-4-7 4 2-8-6-5 8-1z';
const HEART = 'M18 27C2 16 12 4 18 13 24 4 34 16 18 27z';
const DROP = 'M18 6c14 16 5 21 0 21S4 22 18 6z';

function tile(
  x: number,
  y: number,
  face: string,
  colour: string,
  paper = '#fffaf0',
): SVGTemplateResult {
  return svg`<g transform="translate(${x} ${y})">
    <rect y="2" width="36" height="36" rx="7" fill="#b8955e" /><rect width="36" height="34" rx="7" fill=${paper} />
    <path d=${face} fill=${colour} /></g>`;
}

export const card = {
  title: 'Triple Tiles',
  isWonOrLost: true,
  tagline: 'Eight stages of a life, all winnable',
  ...strings,
  about:
    'Pick a tile that nothing covers, and it goes to the tray. Three alike vanish. Clear every tile before the tray fills up. You can shuffle, undo and push out once in each stage, but every deal can be won without them.',
  picture: svg`<path d="M0 0h160v100H0z" fill="#bfe0f5" /><path d="M0 80q40-26 80-8t80-8v36H0z" fill="#8ccf86" />
    ${tile(6, 32, HEART, '#b4465a', '#d5cfc8')}${tile(118, 32, DROP, '#3b7fb0', '#d5cfc8')}
    ${tile(43, 12, DROP, '#3b9ad6')}${tile(81, 12, STAR, '#f2b21d')}${tile(43, 51, STAR, '#f2b21d')}
    ${tile(81, 51, HEART, '#e2475f')}${tile(62, 30, STAR, '#f2b21d', '#fff')}`,
  variants: /^(level=\d)?$/,
};
