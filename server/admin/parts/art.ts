// The desk's small pictures.
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';

const tile = (x: number, y: number, fill: string): SVGTemplateResult =>
  svg`<rect x=${x} y=${y} width="15" height="15" rx="3.5" fill=${fill} />`;

const disc = (x: number, y: number, r: number, fill: string): SVGTemplateResult =>
  svg`<circle cx=${x} cy=${y} r=${r} fill=${fill} />`;

const ground = (fill: string): SVGTemplateResult =>
  svg`<rect width="48" height="48" rx="11" fill=${fill} />`;

const card = (x: number, y: number, mark: string): SVGTemplateResult =>
  svg`<rect x=${x} y=${y + 2} width="17" height="19" rx="4" fill="#b9a27c" />
    <rect x=${x} y=${y} width="17" height="19" rx="4" fill="#fffaf0" />${disc(x + 8.5, y + 9.5, 4, mark)}`;

const GAMES: Partial<Record<string, SVGTemplateResult[]>> = {
  2048: [
    ground('#e7dac4'),
    tile(7.5, 7.5, '#fff6e3'),
    tile(25.5, 7.5, '#f2b366'),
    tile(7.5, 25.5, '#e8705a'),
    tile(25.5, 25.5, '#14697d'),
  ],
  'ball-pool': [
    ground('#8fd6e2'),
    disc(16, 32, 10, '#e8705a'),
    disc(34, 34.5, 7.5, '#14697d'),
    disc(28.5, 21.5, 6, '#fff6e3'),
    disc(17, 11, 4, '#f5c23c'),
  ],
  'triple-tiles': [
    ground('#7b6bb3'),
    card(6, 20, '#e8705a'),
    card(25, 20, '#e8705a'),
    card(15.5, 7, '#e8705a'),
  ],
  sudoku: [
    ground('#e9eef3'),
    svg`<path d="M18 7v34M30 7v34M7 18h34M7 30h34" stroke="#5b7083" stroke-width="1.5" />`,
    disc(12, 12, 3.5, '#1d232b'),
    disc(24, 24, 3.5, '#0b6e83'),
    disc(36, 12, 3.5, '#1d232b'),
    disc(12, 36, 3.5, '#0b6e83'),
  ],
  reversi: [
    ground('#2b7d57'),
    disc(15, 15, 7.5, '#fffaf0'),
    disc(33, 15, 7.5, '#1d232b'),
    disc(15, 33, 7.5, '#1d232b'),
    disc(33, 33, 7.5, '#fffaf0'),
  ],
};

const OTHER = [ground('#5b7083'), tile(9, 9, '#fff6e3'), disc(31, 31, 8, '#f2b366')];

export function gameArt(game: string): TemplateResult {
  return html`<svg class="art" viewBox="0 0 48 48" aria-hidden="true">
    ${GAMES[game] ?? OTHER}
  </svg>`;
}

const ICONS = {
  gift: 'M4 12h16v8H4zM3 8h18v4H3zM12 8v12M12 8c-1-4-6-5-6-2s4 2 6 2 6 1 6-2-5-2-6 2',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5M8 15h2',
  friends:
    'M9 5a3 3 0 100 6 3 3 0 000-6M3 20c0-7 12-7 12 0M16 5.5a3 3 0 010 5.5M18 15c2 1 3 2.5 3 5',
  copy: 'M9 9h11v11H9zM15 9V4H4v11h5',
  open: 'M14 4h6v6M20 4l-9 9M18 14v6H4V6h6',
  save: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  add: 'M12 5v14M5 12h14',
  back: 'M14 6l-6 6 6 6',
  on: 'M10 6l6 6-6 6',
  alert: 'M12 4l9 16H3zM12 10v4M12 17v.1',
  info: 'M12 3a9 9 0 100 18 9 9 0 000-18M12 11v5M12 8v.1',
  tick: 'M5 13l4.5 4.5L19 7',
};

export type Icon = keyof typeof ICONS;

export function icon(name: Icon, slot = ''): TemplateResult {
  return html`<svg class="icon" slot=${slot} viewBox="0 0 24 24" aria-hidden="true">
    <path d=${ICONS[name]} />
  </svg>`;
}
