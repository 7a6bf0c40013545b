import { describe, expect, it } from 'vitest';
import { createGame } from '../../../src/entries/generated/headless/sudoku.ts';
import frozen from './frozen-deals.json';
import { solutionsOf, textOfGrid } from './support.js';

const read = (puzzle) => createGame('sudoku', { puzzle }).options.puzzle;

const EASY = frozen.easy['2027-01-04'];
const SOLVED = textOfGrid(solutionsOf([...EASY].map((mark) => Number(mark) || 0))[0]);
const emptied = (isEmpty) => [...SOLVED].map((mark, cell) => (isEmpty(cell) ? '.' : mark)).join('');

const rowsOf = (puzzle, blank = '.') =>
  puzzle.match(/.{9}/g).map((row) => [...row].map((mark) => mark.replace('.', blank)));
const boxed = (row, gap, bar) => [0, 3, 6].map((at) => row.slice(at, at + 3).join(gap)).join(bar);
const ruled = (lines, rule) =>
  lines.flatMap((line, at) => (at % 3 ? [line] : [rule, line])).concat(rule);
const sheet = (puzzle, between) => rowsOf(puzzle, '').map((row) => row.join(between));

const FORMS = {
  'one line of zeros': (p) => ` ${p.replaceAll('.', '0')}\n`,
  'one line of dashes': (p) => p.replaceAll('.', '-'),
  'one line with blanks': (p) => p.replaceAll('.', ' '),
  'one line with a title and a rating': (p) => `Grid 07: ${p} ED=7.1/1.2`,
  'one line in groups': (p) => p.match(/.{9}/g).join(' '),
  'nine lines under a title': (p) => `\ufeffGrid 01\r\n${p.match(/.{9}/g).join('\r\n')}\r\n`,
  'nine lines in a code fence': (p) =>
    ['```', '# 4 January', ...p.match(/.{9}/g), '```'].join('\n'),
  'nine lines of low lines': (p) =>
    rowsOf(p, '_')
      .map((row) => row.join(' '))
      .join('\n'),
  'nine lines with blanks': (p) =>
    rowsOf(p, ' ')
      .map((row) => row.join(''))
      .join('\n'),
  'nine spaced lines with blanks': (p) =>
    rowsOf(p, ' ')
      .map((row) => `    ${row.join(' ')}`)
      .join('\n'),
  'a ruled grid': (p) =>
    ruled(
      rowsOf(p).map((row) => `| ${boxed(row, ' ', ' | ')} |`),
      '+-------+-------+-------+',
    ).join('\n'),
  'a ruled grid on one line': (p) =>
    ruled(
      rowsOf(p).map((row) => boxed(row, '', '|')),
      '---+---+---',
    ).join(' '),
  'a drawn grid with blanks': (p) =>
    ruled(
      rowsOf(p, ' ').map((row) => `║ ${row.join(' │ ')} ║`),
      '╟───┼───┼───╢',
    ).join('\n'),
  'a Markdown table': (p) =>
    ['|A|B|C|D|E|F|G|H|I|', '|-|-|-|-|-|-|-|-|-|', ...sheet(p, '|').map((row) => `|${row}|`)].join(
      '\n',
    ),
  'rows with tabs': (p) => `${sheet(p, '\t').join('\r\n')}\r\n`,
  'rows with semicolons, between empty ones': (p) =>
    ['2027-01-04;;;;;;;;', 'Monday;;;;;;;;', ';;;;;;;;', ...sheet(p, ';'), ';;;;;;;;'].join('\n'),
  'quoted rows with commas': (p) =>
    sheet(p, '","')
      .map((row) => `"${row}"`)
      .join('\n'),
  'numbered rows and columns': (p) =>
    ['\t1\t2\t3\t4\t5\t6\t7\t8\t9', ...sheet(p, '\t').map((row, at) => `${at + 1}\t${row}`)].join(
      '\n',
    ),
  JSON: (p) =>
    JSON.stringify(
      rowsOf(p, '0').map((row) => row.map(Number)),
      null,
      1,
    ),
  'full-width digits': (p) =>
    p.replace(/\d/g, (digit) => '０１２３４５６７８９'[digit]).replaceAll('.', '・'),
  'Arabic digits': (p) => p.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]),
};

describe.each(Object.entries(FORMS))('%s', (_, write) => {
  it('is the same puzzle', () => {
    const puzzles = Object.values(frozen).map((deals) => deals['2027-01-04']);
    puzzles.push(
      emptied((cell) => cell % 9 === 4),
      emptied((cell) => cell >= 36 && cell < 45),
    );
    for (const puzzle of puzzles) expect(read(write(puzzle))).toBe(puzzle);
  });
});

it('a spreadsheet’s first and last rows and columns may be empty', () => {
  for (const isEmpty of [
    (cell) => cell < 9,
    (cell) => cell > 71,
    (cell) => cell % 9 === 0,
    (cell) => cell % 9 === 8,
  ])
    expect(read(sheet(emptied(isEmpty), '\t').join('\n'))).toBe(emptied(isEmpty));
});

it('a puzzle is one variant, whatever its difficulty says', () => {
  expect(createGame('sudoku', { puzzle: EASY, difficulty: 'hard' }).variant).toBe(`puzzle=${EASY}`);
});

it.each([
  [EASY.slice(1), /80 cells, not 81/],
  [`${EASY}\n${EASY}`, /2 puzzles/],
  [EASY.match(/.{9}/g).slice(1).join('\n'), /8 rows, not 9/],
  [EASY.match(/.{9}/g).with(2, '1.4756.9').join('\n'), /row 3 has 8 cells/],
  [EASY.match(/.{9}/g).with(2, '1.475k2.9').join('\n'), /"k" is neither/],
  [sheet(EASY, ',').join('\n').replace('3', '33'), /row 1 has "33"/],
  [`1${EASY.slice(1)}`, /no solution, as box 1 has 1 twice/],
  [`7${EASY.slice(1)}`.replace(/^7(.{5})./, '7$17'), /no solution/],
  [
    '.....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........',
    /has no solution/,
  ],
  [`${'.'.repeat(18)}${SOLVED.slice(18)}`, /several solutions: row 1, column \d can be \d or \d/],
  ['.'.repeat(81), /0 digits/],
  [SOLVED, /no empty cell/],
  [`${'1 '.repeat(49_000)}`, /49000 cells|98000 cells/],
])('refuses %#, and names the cause', (puzzle, cause) => {
  expect(() => read(puzzle)).toThrow(cause);
});
