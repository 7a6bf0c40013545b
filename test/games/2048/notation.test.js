import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createGame } from '../../../src/entries/generated/headless/2048.ts';

const read = (board) => createGame('2048', { board }).state.board;
const BOARD = [
  [2, 2, 0, 4],
  [0, -1, 0, 0],
  [0, 0, 0, 0],
  [0, 16, 128, 0],
];
const CLEAN = '2|2|X|4\nX|#|X|X\nX|X|X|X\nX|16|128|X';

function markdown(rows, rule) {
  const [first, ...rest] = rows.split('\n').map((row) => `| ${row.replaceAll('|', ' | ')} |`);
  return [first, ...(rule ? [rule] : []), ...rest].join('\n');
}

describe('the board option', () => {
  it.each([
    ['clean', CLEAN],
    ['slashes', CLEAN.replaceAll('\n', ' / ')],
    ['slashes and line breaks', CLEAN.replaceAll('\n', '/\n')],
    ...[',', ';', '\t', ' ', '   ', ' | ', ', '].map((gap) => [
      JSON.stringify(gap),
      CLEAN.replaceAll('|', gap),
    ]),
    ...['x', '0', '.', '-', '', ' '].map((mark) => [
      `"${mark}" for empty`,
      CLEAN.replaceAll('X', mark),
    ]),
    ['tabs and nothing for empty', CLEAN.replaceAll('X', '').replaceAll('|', '\t')],
    ['commas and nothing for empty', CLEAN.replaceAll('X', '').replaceAll('|', ',')],
    ['CRLF, a BOM and blank lines', `\ufeff\r\n${CLEAN.replaceAll('\n', '\r\n\r\n')}\r\n`],
    ['indented by tabs', `\n\t\t${CLEAN.replaceAll('|', ' ').replaceAll('\n', '\n\t\t')}\n\t\t`],
    ...['Puzzle 1', 'Level 2/8, hard', '2048', '第一关', '# Corner', 'Title|||'].map((title) => [
      title,
      `${title}\n\n${CLEAN}`,
    ]),
    ['a title before slashes', `Puzzle\n${CLEAN.replaceAll('\n', '/')}`],
    [
      'full-width characters',
      '２｜２｜Ｘ｜４／Ｘ，＃，Ｘ，Ｘ／０　０　０　０／ｘ；１６；１２８；－',
    ],
    [
      'a Markdown table',
      '| 2 | 2 |  | 4 |\n|---|---|---|---|\n|  | # |  |  |\n|  |  |  |  |\n|  | 16 | 128 |  |',
    ],
    ...['|-|-|-|-|', '| - | - | - | - |', '|:-|:-:|-:|:-|'].flatMap((rule) =>
      ['X', ' '].map((empty) => [
        `a Markdown table with ${rule} and "${empty}"`,
        markdown(CLEAN.replaceAll('X', empty), rule),
      ]),
    ),
    [
      'a spaced table of dashes with a tight rule',
      markdown(CLEAN.replaceAll('X', '-'), '|-|-|-|-|'),
    ],
    ['a short rule with no outer bars', CLEAN.replace('\n', '\n-|-|-|-\n')],
    ['a title before a table', `## Puzzle 1/8\n\n${markdown(CLEAN, '|-|-|-|-|')}`],
    ...[' | | | ', 'A|B|C|D', '1|2|3|4', 'Col 1|Col 2|Col 3|Col 4'].flatMap((heading) =>
      ['|-|-|-|-|', '|---|---|---|---|'].map((rule) => [
        `a table headed "${heading}" over ${rule}`,
        markdown(`${heading}\n${CLEAN}`, rule),
      ]),
    ),
    ['a trailing separator', `${CLEAN.replaceAll('\n', '|\n')}|`],
    ['a spreadsheet’s blank rows', `Title|||\n|||\n${CLEAN}\n|||`],
    ['a code fence', `\`\`\`text\n${CLEAN}\n\`\`\``],
    ['whole numbers with a point', CLEAN.replace('16', '16.0')],
    ['quoted cells', CLEAN.replace(/[^|\n]+/g, '"$&"')],
    ['JSON', JSON.stringify(BOARD, null, 2)],
    ['rows of numbers', BOARD],
  ])('reads %s', (_, input) => expect(read(input)).toEqual(BOARD));

  it('reads a table of any shape as it is drawn', () => {
    const cell = fc.constantFrom(0, 0, 0, 2, 16, -1);
    const sized = (part, length) => fc.array(part, { minLength: length, maxLength: length });
    const side = fc.integer({ min: 3, max: 12 });
    const boards = fc.tuple(side, side).chain(([rows, width]) => sized(sized(cell, width), rows));
    const styles = [fc.constantFrom('', 'X', '.'), fc.constantFrom('-', '---', ':-:', '+')];
    fc.assert(
      fc.property(boards, ...styles, (board, empty, dash) => {
        [board[0][1], board[1][1]] = [2, 0];
        const rows = board.map((row) => row.map((one) => (one < 0 ? '#' : one || empty)).join('|'));
        const rule = `|${`${dash}|`.repeat(board[0].length)}`;
        const edge = `\n+${'---+'.repeat(board[0].length)}\n`;
        const text =
          dash === '+'
            ? edge + markdown(rows.join('\n')).replaceAll('\n', edge) + edge
            : markdown(rows.join('\n'), rule);
        expect(read(text)).toEqual(board);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it.each([
    ['2|-|4\n-|-|-\n-|2|-\n-|-|8', [4, 3]],
    ['Title,,,\n,,,\n2,2,X,4\nX,#,X,X\nX,16,128,X', [3, 4]],
    [markdown('2|-|4|-\n-|-|-|-\n-|2|-|-\n-|-|8|-'), [4, 4]],
    [markdown('2|X|4\nX|X|X\nX|2|X\nX|X|8\n2|X|X'), [5, 3]],
    [markdown(' | | \n2| |4\n |2| ', '|---|---|---|'), [3, 3]],
    ['|2|4|8|\n---|---|---|---|---\n||2||\n|2|||', [3, 5]],
  ])('tells cells from the drawing in %j', (text, shape) => {
    const board = read(text);
    expect([board.length, board[0].length]).toEqual(shape);
  });

  it('keeps a blank last column where nothing stands for empty', () => {
    expect(read('2||4|\n|||\n|2||')).toEqual([
      [2, 0, 4, 0],
      [0, 0, 0, 0],
      [0, 2, 0, 0],
    ]);
  });

  it.each([
    [CLEAN.replace('16', '3'), /row 4, column 2: "3"/],
    [CLEAN.replace('2|2|X|4', '2|2|X'), /row 1, column 4: the row has 3 cells/],
    [CLEAN.replace('X|X|X|X', 'X|X|X|X|2'), /row 3, column 5: the row has 5 cells/],
    [CLEAN.replace('2|2', '2|two'), /row 1, column 2: "two"/],
    [CLEAN.replace('16', '9007199254740993'), /row 4, column 2/],
    [CLEAN.replace('2|2', '#DIV/0!|2'), /row 1, column 2/],
    [CLEAN.replace('16', '1'), /row 4, column 2: a 1 needs/],
    ['|2|-|4|\n|-|-|-|\n|-|2|-|\n|-|-|8|', /second line may be a table’s rule or a row/],
    ['2|X|4|X\n-|-|-|-\nX|2|X|X\nX|X|8|X', /second line may be a table’s rule or a row/],
    [markdown('2| |4| \n |2| | \n | |8| '), /may be 4 or 6 cells wide: write X/],
    [markdown(' | | \n2| |4\n |2| \n | |8', '|---|---|---|'), /may be a heading or a row/],
    [markdown(CLEAN.replace('2|2', 'two|2'), '|-|-|-|-|'), /row 1, column 1: "two"/],
    [markdown(CLEAN.replace('|128', ''), '|-|-|-|-|'), /row 4, column 4: the row has 3 cells/],
    ['2 2 2/2 2 2', /3 to 12 rows, not 2/],
    ['2 2/2 2/2 2', /3 to 12 columns, not 2/],
    [
      [
        [2, 2, 2],
        [2, 2.5, 2],
        [2, 2, 2],
      ],
      /row 2, column 2: 2.5/,
    ],
    ['2 '.repeat(60_000), /100 kB/],
  ])('refuses a fault, and says where it is (%#)', (input, message) => {
    expect(() => read(input)).toThrow(message);
  });

  it('deals two tiles onto a board that has none', () => {
    expect(
      read('. . ./. # ./. . .')
        .flat()
        .filter((cell) => cell > 0),
    ).toHaveLength(2);
  });
});
