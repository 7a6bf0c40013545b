import { svg } from '../../../kit/templates.js';

/** Three rows of five cells. A letter is one of the player's digits, with `a` for 1. */
const DIGITS = [...'5 7 b 9d1 3 6 8'].map((mark, index) => {
  const own = ' abcdefghi'.indexOf(mark);
  return svg`<text x=${16 + (index % 5) * 32} y=${26 + Math.floor(index / 5) * 32} fill=${own > 0 ? '#0b6e83' : '#33302b'}>${own > 0 ? own : mark}</text>`;
});

export const card = {
  title: 'Sudoku',
  tagline: 'Nine digits, no guessing',
  about:
    'Fill the grid so that each row, column and box holds 1 to 9 once. Every puzzle has one solution, and reasoning alone finds it. The quickest time is the best.',
  picture: svg`<path d="M0 0h160v100H0z" fill="#fffdf8" /><path d="M64 0h32v100H64zM0 34h160v32H0z" fill="#e6f1f2" /><path d="M64 34h32v32H64z" fill="#bfe0e5" />
    <path d="M0 34h160M0 66h160M64 0v100M96 0v100" stroke="#cfcac0" stroke-width="1" /><path d="M0 2h160M0 98h160M32 0v100M128 0v100" stroke="#5c5850" stroke-width="2" />
    <g stroke="none" font-size="21" font-weight="700" text-anchor="middle" direction="ltr">${DIGITS}</g>`,
};
