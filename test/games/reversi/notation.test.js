import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { OptionError } from '../../../src/core/option.ts';
import { reversi } from './create.js';

const movesOf = (moves, options) => reversi({ moves, ...options }).options.moves;
const START = '---------------------------OX------XO---------------------------';
const CELLS = '------------------XO------XXX------OXX-----O--------------------';
const ROWS = CELLS.match(/.{8}/g);
const ggf = (body, cells = START, side = '*') =>
  `(;GM[Othello]PB[a1]TY[8]BO[8 ${cells.replaceAll('X', '*')} ${side}]${body};)`;

describe('a transcript', () => {
  it.each([
    'f5d6c3d3c4',
    'F5D6C3D3C4',
    'f5D6c3D3c4',
    'F5 D6 C3 D3 C4',
    'f5-d6-c3-d3-c4',
    'f5 – d6 – c3 – d3 – c4',
    'f5, d6, c3, d3, c4.',
    'ｆ５ｄ６ｃ３ｄ３ｃ４',
    '\ufefff5\r\nd6\r\nc3\r\nd3\r\nc4\r\n',
    '1. f5 d6 2. c3\nd3 3. c4',
    '1.f5d62.c3d33.c4',
    '1. F5 D6\n3. C3 D3\n5. C4',
    '1. f5 1... d6 2. c3 d3 3. c4',
    '1,f5,d6\n2,c3,d3\n3,c4,',
    'BLACK, f5\nWHITE, d6\nBLACK, c3\nWHITE, d3\nBLACK, c4',
    'B: f5 W: d6 B: c3 W: d3 B: c4',
    '```text\nf5d6c3d3c4\n```',
    'Club final, round 2\nMoves: f5d6c3d3c4',
    '[Black "e6"]\n[White "a1 \\"b2\\""]\n[Result "33-31"]\n1. F5 D6 2. C3 D3 3. C4 33-31',
    '[Event "?"] 1. f5 {or e6} d6 2. c3 d3 3. c4 *',
    ggf('B[F5]W[d6//0.01]B[c3/-1.50/2]W[D3]B[C4]'),
    ggf('B[f5]W[d6]B[c3]W[d3]B[c4]', START.replace(/.{8}/g, '$& ')),
    `1 ${ggf('B[f5]W[d6]B[c3]W[d3]B[c4]')}`,
    `Club final\r\n1\t${ggf('B[f5]W[d6]B[c3]W[d3]B[c4]')}\r\n`,
    `"${ggf('B[f5]W[d6]B[c3]W[d3]B[c4]')}"`,
    `[8 ${START} *] f5d6c3d3c4`,
    `${START} X f5d6c3d3c4`,
    ['f5', 'd6', 'c3', 'd3', 'c4'],
  ])('is read from %j', (moves) => {
    expect(reversi({ moves }).variant).toBe('moves=f5d6c3d3c4&player=white');
  });

  it.each(['', 'PA', 'pa', 'ps', 'PS', '--', ' pass ', ' 5. -- ', '\nBLACK, pass\nWHITE, '])(
    'may write a pass as %j',
    (pass) => expect(movesOf(`d3c3b3b2f5a3a1c1${pass}e3`)).toBe('d3c3b3b2f5a3a1c1e3'),
  );

  it('has two digits for row 10', () => {
    expect(movesOf('A10a1J10 j1', { rules: 'free' })).toBe('a10a1j10j1');
    expect(reversi({ moves: 'a10a1', rules: 'free' }).state.board[9]).toBe('X---------');
  });

  it('may bring its own start', () => {
    const { options } = reversi({ moves: ggf('W[b3]', CELLS, 'O') });
    expect(options).toMatchObject({ position: `${CELLS} O`, moves: 'b3', player: 'black' });
  });

  it.each([
    ['f5d6a1', 'move 3, a1, is not legal for black'],
    ['d3c3b3b2f5a3a1c1PAh8', 'move 9, h8, is not legal for white'],
    ['f5d6a10', 'move 3, a10, is not on the 8x8 board'],
    ['e6f4e3f6g5d6e7f5c5a1', 'move 10, a1, comes after the end'],
    ['f5PAd6', 'move 2, pass, is not legal: white has a move'],
    ['d3c3b3b2f5a3a1c1PAPAe3', 'move 9, pass'],
    ['BLACK, f5\nBLACK, d6', 'move 2, d6, is given to black, but white is to move'],
    ['f5 d6 black', 'no move for black'],
    ['f5 d6 k3', '"k3" after move 2 is not a move'],
    ['f5 d66', '"d66" after move 1'],
    ['f5 6 f6', '"6" after move 1'],
    ['1. f5 d6 3. c4 f4 2. c3 d3', '"2." after move 4'],
    ['f5 d6 c3 (c5 f4) d3 c4', 'variation'],
    ['f5 d6 33-31 c3', 'after the result'],
    ['[Black "A"] f5 [Black "B"] d6', 'second game'],
    [`[FEN "${CELLS} X"] f5`, 'sets up a position'],
    ['See https://example.org/e6 Zugfolge: f5d6', 'is not a move'],
    ['(;GM[2]FF[4]SZ[8];B[cd];W[ec])', 'SGF is not read'],
    ['"position":{"moves":[{"t":1,"m":"e6"}]}', 'JSON is not read'],
    [ggf('B[f5]').repeat(2), 'more than one game'],
    [`2 ${ggf('B[f5]').repeat(2)}`, 'more than one game'],
    [`1 ${ggf('B[f5]')}\n`.repeat(2), 'more than one game'],
    [`See game 12 ${ggf('B[f5]')}`, 'must start with "(;", not "See game 12"'],
    [ggf('B[f5]').slice(0, -4), 'must end with'],
    [ggf('B[f5]').replace('TY[8]', 'TY[8a]'), 'game type "8a"'],
    [ggf('B[f5]').replace('TY[8]', 'TY[10]'), 'two sizes, 10 and 8'],
    [ggf('W[f5]'), 'is given to white'],
    ['[Result "33-31"]', 'no moves'],
    [5, 'must be a transcript'],
  ])('is refused as %j', (moves, cause) => {
    expect(() => reversi({ moves })).toThrow(cause);
    expect(() => reversi({ moves })).toThrow('Bad option moves=');
  });
});

describe('a position', () => {
  const diagram = (line, foot = '') =>
    `  A B C D E F G H\n${ROWS.map((row, index) => `${line([...row].join(' '), index + 1)}\n`).join('')}${foot}White to move`;
  const marked = (black, white, empty) =>
    `${CELLS} O`.replace(/\S/g, (mark) => ({ X: black, O: white, '-': empty })[mark]);

  it.each([
    `${CELLS} O`,
    `${CELLS}O`,
    ...['xo.', 'BW-', 'bw.', '*O-', '01-'].map((marks) => marked(...marks)),
    `${ROWS.join('\r\n')}\r\nO`,
    `Puzzle 3\n${ROWS.map((row) => [...row].join(' ')).join('\n')}\nWhite to move`,
    `${CELLS} O; B3:+18; C2:-12;`,
    ggf('', CELLS, 'O'),
    `[8 ${ROWS.join(' ').replaceAll('X', '*')} O]`,
    `BO[8\n${ROWS.join('\n')}\nO]`,
    `8 ${CELLS} O`,
    `[${CELLS} O]`,
    diagram((row, number) => `${number} ${row}`),
    diagram((row, number) => `${number} ${row} ${number}`, '  A B C D E F G H\n'),
    diagram((row, number) => `${number}\t${row.replaceAll(' ', '\t')}`),
    diagram((row) => `  ${row}`),
    `Puzzle 3\n abcdefgh\n${ROWS.map((row, index) => `${index + 1}${row}\n`).join('')}O`,
    [...ROWS, 'white'],
  ])('is read from %j', (position) => {
    const game = reversi({ position });
    expect(game.state).toMatchObject({ board: ROWS, turn: 'white' });
    expect(game.options).toMatchObject({ position: `${CELLS} O`, moves: null, player: 'white' });
  });

  it('may have moves after it, which the moves option follows', () => {
    expect(movesOf('b2', { position: `${CELLS} O b3` })).toBe('b3b2');
  });

  it.each(['B f5 W d6', '1 f5 2 d6', '1) f5 2) d6', '1. f5 d6'])(
    'may have %j after it',
    (moves) => {
      expect(reversi({ position: `${START} X ${moves}` }).options.moves).toBe('f5d6');
    },
  );

  it('sets the size', () => {
    expect(reversi({ position: `XO${'-'.repeat(98)}X`, size: 6 }).options.size).toBe(10);
  });

  it('tells a size of 10 from two discs', () => {
    const positionOf = (position) => reversi({ position }).options.position;
    expect(positionOf(`[10 *O${'-'.repeat(98)} *]`)).toBe(`XO${'-'.repeat(98)} X`);
    expect(positionOf(`10 ${'-'.repeat(62)} 0`)).toBe(`OX${'-'.repeat(62)} X`);
    expect(positionOf(`10 ${'-'.repeat(98)} X`)).toBe(`OX${'-'.repeat(98)} X`);
  });

  it('passes at once for a side with no move', () => {
    const game = reversi({ position: `XO${'-'.repeat(34)} O` });
    expect(game.state).toMatchObject({ turn: 'black', passed: 'white' });
    expect(game.options.player).toBe('black');
  });

  it.each([
    [CELLS, 'side to move'],
    [`${CELLS}-`, 'side to move'],
    [`${CELLS.slice(1)} X`, 'but has 64'],
    [`${CELLS}X O`, 'but has 66'],
    [`${CELLS.replace('O', 'Q')} X`, 'before "Q'],
    [`${CELLS.replaceAll('O', '0')} X`, 'the digit 0 means black'],
    [`${ROWS.with(1, '-------').with(4, '---OXX---').join('\n')} X`, 'row 2 has 7 squares'],
    ['8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1', 'FEN is not read'],
    [`${CELLS} O a1`, 'move 1, a1, is not legal'],
    [`[6 ${CELLS} O]`, 'size is given as 6, but it has 65 marks'],
    [`[8 ${CELLS}]`, 'size is given as 8, but it has 64 marks'],
    [diagram((row, number) => `${9 - number} ${row}`), 'row 1 is numbered 8'],
    ['f5d6', '36, 64 or 100 squares'],
  ])('is refused as %j', (position, cause) => {
    expect(() => reversi({ position })).toThrow(cause);
    expect(() => reversi({ position })).toThrow('Bad option position=');
  });

  it('must agree with a start in the moves option', () => {
    expect(() => movesOf(ggf('B[f5]'), { position: `${CELLS} O` })).toThrow('another board');
  });
});

it('reads any text to options that read as themselves, or names the option', () => {
  const pieces = ['f5', 'd6', 'c3', '1.', '2', ' ', '\n', '-', 'pa', 'b', 'X', '(;', '[', START];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 6 });
  fc.assert(
    fc.property(fc.constantFrom('moves', 'position'), texts, (name, text) => {
      let options;
      try {
        ({ options } = reversi({ [name]: text.join('') }));
      } catch (error) {
        expect(error).toBeInstanceOf(OptionError);
        expect(error.problem).not.toMatch(/undefined|null/);
        return;
      }
      expect(reversi(options).options).toEqual(options);
    }),
    { seed: 1, numRuns: 1500 },
  );
});
