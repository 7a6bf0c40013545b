import { svg, type SVGTemplateResult } from 'lit';

function discs(fill: string, ...squares: [column: number, row: number][]): SVGTemplateResult[] {
  return squares.map(
    ([column, row]) =>
      svg`<circle cx=${16 + column * 32} cy=${18 + row * 32} r="13" fill=${fill} />`,
  );
}

export const card = {
  title: 'Reversi',
  daily: { opening: 'varied' },
  tagline: 'Outflank and turn the board',
  about:
    'Place a disc so that a line of the other colour lies between it and one of yours, and that line turns over. A side with no such move passes. When neither can move, the most discs wins.',
  picture: svg`<path d="M0 0h160v100H0z" fill="#23855f" />
    <path d="M0 2h160M0 34h160M0 66h160M0 98h160M32 0v100M64 0v100M96 0v100M128 0v100" stroke="#17603f" stroke-width="1" />
    ${discs('#1d2126', [1, 1], [2, 0], [3, 2], [0, 2], [4, 1])}${discs('#fbf9f2', [3, 1], [2, 2], [1, 0], [4, 0])}
    <ellipse cx="81.5" cy="50" rx="7" ry="13" fill="#1d2126" /><ellipse cx="78.5" cy="50" rx="6" ry="13" fill="#fbf9f2" />`,
};
