import { svg, type SVGTemplateResult } from 'lit';
import type { Guide } from '../../../element/guide/guide.js';
import { arrow, backdrop, bars } from '../../../element/guide/pictures.js';
import { squareBar } from '../../../element/guide/squares.js';
import { otherColour, type Colour } from '../board.js';
import { allowsVaried } from '../opening-options.js';
import type { Types } from '../rules.js';
import { strings } from './guide-strings.js';

const FELT = '#23855f';
const LINES = '#17603f';
const BLACK = '#1d2126';
const WHITE = '#fbf9f2';

/** Three rows of five squares. X is Black, O White, / a disc that is turning, and + the move. */
function position(...rows: string[]): SVGTemplateResult {
  const discs = [...rows.join('')].map((mark, index) => {
    const [x, y] = [12 + (index % 5) * 24, 12 + Math.floor(index / 5) * 24];
    if (mark === '/')
      return svg`<ellipse cx=${x - 1.5} cy=${y} rx="5" ry="9.5" fill=${WHITE} /><ellipse cx=${x + 1} cy=${y} rx="5" ry="9.5" fill=${BLACK} />`;
    if (mark === '-') return undefined;
    return svg`<circle cx=${x} cy=${y} r="9.5" fill=${mark === 'O' ? WHITE : BLACK} stroke=${mark === '+' ? '#ffd76a' : 'none'} />`;
  });
  return svg`${backdrop(FELT)}<path d="M0 24h120M0 48h120M24 0v72M48 0v72M72 0v72M96 0v72" stroke=${LINES} stroke-width="1" />${discs}`;
}

function felt(size: number, content?: unknown): SVGTemplateResult {
  const places = Array.from({ length: size - 1 }, (_, index) => ((index + 1) * 40) / size);
  const grid = places.map((place) => `M${place} 1v38M1 ${place}h38`).join('');
  return svg`<rect width="40" height="40" rx="5" fill=${FELT} /><path d=${grid} stroke="#0e4a2e" stroke-width="1" />${content}`;
}

const disc = (x: number, y: number, radius: number, fill: string): SVGTemplateResult =>
  svg`<circle cx=${x} cy=${y} r=${radius} fill=${fill} />`;

const USUAL_DISCS = [
  disc(15, 15, 4, WHITE),
  disc(25, 15, 4, BLACK),
  disc(15, 25, 4, BLACK),
  disc(25, 25, 4, WHITE),
];
const FURTHER_DISCS = [
  disc(15, 5, 4, WHITE),
  disc(35, 15, 4, BLACK),
  disc(5, 25, 4, BLACK),
  disc(25, 35, 4, WHITE),
];

const COMPUTER = 'M7 9h26v17H7zM15 33h10M20 26v7M16 16v2m8-2v2';
const TWO_PEOPLE =
  'M9 14a4.5 4.5 0 1 0 0-.1M4 32q0-9 9.5-9t9.5 9M26 9.500a4.5 4.5 0 0 1 0 9M28 23q8 1 8 9';

const RESULT_KEYS = { won: 'shareWonBy', lost: 'shareLostBy', draw: 'shareDrawn', ended: '' };

export const guide: Guide<Types> = {
  strings,
  steps: (text, { rules }) => [
    {
      picture: svg`${position('-----', 'XOO+-', '-----')}${arrow(84, 58, 70, '#ffd76a', 180)}`,
      text: text('stepTrap'),
    },
    { picture: position('-----', 'X//X-', '-----'), text: text('stepTurn') },
    rules === 'free'
      ? { picture: position('-X---', '---+-', 'O----'), text: text('stepFree') }
      : { picture: position('+OOO-', 'OOO--', 'OO---'), text: text('stepPass') },
    { picture: position('XXXOO', 'XXOXO', 'XOXXX'), text: text('stepEnd') },
  ],
  resultOf({ outcome, state: { discs }, options: { opponent, player } }, text) {
    const counts = `${discs[player]}–${discs[otherColour(player)]}`;
    const key = outcome && RESULT_KEYS[outcome];
    return key && opponent === 'ai' ? text(key, { discs: counts }) : counts;
  },
  squares({ discs }, { player }) {
    const bar = (colour: Colour): string =>
      squareBar(
        discs[colour] / (discs.black + discs.white),
        colour === 'black' ? '⬛' : '⬜',
        '🟩',
      );
    return `${bar(player)}\n${bar(otherColour(player))}`;
  },
  offers: {
    opponent: {
      picture: (opponent) =>
        svg`<path d=${opponent === 'ai' ? COMPUTER : TWO_PEOPLE} fill="none" stroke="currentColor" stroke-width="2.5" />`,
    },
    level: { picture: (level) => bars(level, 6) },
    player: {
      picture: (colour) => felt(1, disc(20, 20, 14, colour === 'black' ? BLACK : WHITE)),
      isOffered: ({ opponent }) => opponent === 'ai',
    },
    size: { picture: (size) => felt(size), name: (size) => `${size}×${size}` },
    rules: {
      picture: (rules) =>
        felt(
          4,
          rules === 'free'
            ? [disc(5, 15, 4, BLACK), disc(35, 35, 4, WHITE), disc(25, 5, 4, WHITE)]
            : USUAL_DISCS,
        ),
    },
    opening: {
      picture: (opening) => felt(4, [USUAL_DISCS, opening === 'varied' ? FURTHER_DISCS : []]),
      isRare: true,
      isOffered: allowsVaried,
    },
  },
};
