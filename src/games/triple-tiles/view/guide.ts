import { svg, type SVGTemplateResult } from 'lit';
import type { Guide } from '../../../element/guide/guide.js';
import { arrow, backdrop } from '../../../element/guide/pictures.js';
import { squareBar } from '../../../element/guide/squares.js';
import { tripleCount } from '../options.js';
import type { Types } from '../rules.js';
import { strings } from './guide-strings.js';
import { loadStages, stageMap, stageMapStyles } from './stage-map.js';

const SKY = '#dcebfa';
const INK = '#44506b';

const FACES = {
  heart: ['#e5484d', 'M8 14 2.5 8.500a3.3 3.3 0 0 1 5.5-4 3.3 3.3 0 0 1 5.5 4z'],
  star: ['#e9a400', 'm8 1.5 2 4.2 4.6.6-3.4 3.2.9 4.500L8 11.8 3.9 14l.9-4.5-3.4-3.200L6 5.700z'],
  drop: ['#2f7fd1', 'M8 1.500q5 6 5 8.500a5 4.5 0 0 1-10 0q0-2.5 5-8.500z'],
  leaf: ['#2e9e5b', 'M2.5 13.500Q1.5 2 13.5 2.500q.5 12-11 11z'],
};

function tile(
  x: number,
  y: number,
  face: keyof typeof FACES,
  isCovered = false,
): SVGTemplateResult {
  const [fill, path] = FACES[face];
  return svg`<g transform="translate(${x} ${y})"><rect y="2" width="20" height="20" rx="4" fill="#b99a66" />
    <rect width="20" height="20" rx="4" fill="#fffaf0" /><path d=${path} fill=${fill} transform="translate(2 2)" />
    <rect width="20" height="22" rx="4" fill=${isCovered ? '#2a335566' : 'none'} /></g>`;
}

function tray(y: number, faces: (keyof typeof FACES)[], fill = '#7d6a52'): SVGTemplateResult {
  return svg`<rect x="4" y=${y} width="112" height="27" rx="6" fill=${fill} />
    ${faces.map((face, index) => tile(7 + index * 21.5, y + 2.5, face))}`;
}

export const guide: Guide<Types> = {
  strings,
  styles: stageMapStyles,
  prepare: loadStages,
  steps: (text, { shuffles, pushOuts }) =>
    [
      {
        picture: svg`${backdrop(SKY)}${tile(50, 14, 'drop', true)}${tile(71, 14, 'star', true)}${tile(60, 5, 'heart')}
          ${arrow(46, 14, 32, INK, 135)}${tray(42, [])}`,
        text: text('stepPick'),
      },
      {
        picture: svg`${backdrop(SKY)}${tray(34, ['heart', 'heart', 'heart', 'star'])}
          <path d="M38 27V15M22 28l-6-10M54 28l6-10" stroke="#e9a400" stroke-width="3" />`,
        text: text('stepMatch'),
      },
      {
        picture: svg`${backdrop(SKY)}${tray(34, ['heart', 'star', 'star', 'drop', 'leaf'], '#b3372f')}
          <path d="m53 10 14 14m0-14L53 24" stroke="#b3372f" stroke-width="3.5" />`,
        text: text('stepTray'),
      },
      {
        picture: svg`${backdrop(SKY)}${tile(7, 5, 'heart')}${tile(28.5, 5, 'star')}${tile(50, 5, 'drop')}
          ${tray(42, [])}${tile(71.5, 44.5, 'leaf')}${tile(93, 44.5, 'leaf')}${arrow(38.5, 40, 9, INK, -90)}`,
        text: text('stepSkills'),
        isLeftOut: !shuffles || !pushOuts,
      },
    ].filter(({ isLeftOut }) => !isLeftOut),
  // How much was cleared, and how full the tray is.
  squares({ tiles, shelf, tray, traySize }, options) {
    const left = (tiles.length + shelf.length + tray.length) / (3 * tripleCount(options));
    const cleared = squareBar(1 - left, '🟩', '⬜', traySize);
    return tray.length
      ? `${cleared}\n${squareBar(tray.length / traySize, '🟥', '⬜', traySize)}`
      : cleared;
  },
  offers: {
    level: stageMap,
    tray: { values: [5, 6, 7, 8, 9], isRare: true },
    kinds: { values: [null, 4, 8, 12], isRare: true },
    shuffles: { isRare: true },
    pushOuts: { isRare: true },
  },
};
