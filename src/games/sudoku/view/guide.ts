import { svg, type Guide } from '../../../kit/element.js';
import { UNITS, upTo } from '../grid.js';
import { DIFFICULTIES, type Types } from '../rules.js';
import { strings } from './guide-strings.js';

const INK = '#33302b';
const OWN = '#0b6e83';
const GROUNDS: Record<string, string> = { '!': '#bfe0e5', '*': '#ffe9a3' };

/**
 * Three rows of five cells, with spaces between them. A cell is a dot, a digit, or several as pencil
 * marks. After `!` it is the chosen one, and after `*` it is marked.
 */
function position(rows: string): unknown {
  const cells = rows.split(' ').map((cell, index) => {
    const [x, y] = [(index % 5) * 24, Math.floor(index / 5) * 24];
    const digits = (cell.match(/\d/g) ?? []).map(Number);
    const mark = (digit: number): unknown =>
      svg`<text x=${x + 5 + ((digit - 1) % 3) * 7} y=${y + 8 + Math.floor((digit - 1) / 3) * 7} font-size="7" fill=${INK}>${digit}</text>`;
    return svg`<path d="M${x} ${y}h24v24H${x}z" fill=${GROUNDS[cell[0]] ?? '#fffdf8'} stroke="#cfcac0" stroke-width="0.7" />
      ${digits.length > 1 ? digits.map(mark) : svg`<text x=${x + 12} y=${y + 18} font-size="16" fill=${cell[0] === '!' ? OWN : INK}>${digits}</text>`}`;
  });
  return svg`<g stroke="none" font-weight="700" text-anchor="middle" direction="ltr">${cells}</g>
    <path d="M72 0v72" stroke="#5c5850" stroke-width="2" />`;
}

/** A box, which is the emptier the harder the puzzle. */
function box(level: number): unknown {
  const filled = [4, 0, 8, 2, 6, 1, 5, 7].slice(0, 8 - 2 * level);
  return upTo(9).map(
    (at) =>
      svg`<rect x=${3 + (at % 3) * 12} y=${3 + Math.floor(at / 3) * 12} width="10" height="10" rx="2"
        .style=${filled.includes(at) ? 'fill:var(--accent)' : 'fill:currentColor;opacity:.18'} />`,
  );
}

export const guide: Guide<Types> = {
  strings,
  steps: (text) => [
    { picture: position('5 3 8 . 1 6 !4 2 9 . 1 9 7 . 3'), text: text('stepFill') },
    { picture: position('. . . 7 . 2 !7 5 . 3 1 8 4 6 .'), text: text('stepReason') },
    { picture: position('5 !148 3 . 9 26 7 268 1 . 9 14 124 . 5'), text: text('stepPencil') },
    { picture: position('. . . *4 . 8 !4 1 . . 3 9 6 . 2'), text: text('stepHint') },
  ],
  /** The nine boxes, each green once it is full. */
  squares: ({ cells }) =>
    UNITS.slice(0, 9)
      .map(
        (unit, at) => (unit.every((cell) => cells[cell]) ? '🟩' : '⬜') + (at % 3 < 2 ? '' : '\n'),
      )
      .join('')
      .trim(),
  offers: {
    difficulty: {
      picture: (difficulty) => box(DIFFICULTIES.indexOf(difficulty)),
      isOffered: ({ puzzle }) => !puzzle,
    },
  },
};
