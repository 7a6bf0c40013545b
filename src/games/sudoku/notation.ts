// Reads a puzzle as people paste it. Where a cell's place is in doubt it refuses, and does not guess.
import { NINE, upTo, type Grid } from './grid.js';

/** A digit, or what stands for an empty cell. A dash or a low line may be that too, or part of a rule. */
const CELL = /[\d.*?x]/gi;
const CELL_OR_DASH = /[\d.*?x_-]/gi;

const WHOLE_PUZZLE = /(?<![\w.*?-])[\d.*?x_-]{81}(?![\w.*?-])/gi;
const RULE = /^[\s|+=:_-]*[+=:_-][\s|+=:_-]*$/;
const STRAY = /[^\d\s.*?x_|+=:,;/"'[\](){}-]/iu;
const NUMERALS = '٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹०१२३४५६७८९';
const ADVICE = 'Write a dot for each empty cell';

const marksIn = (text: string, marks: RegExp): string[] => text.match(marks) ?? [];
const gridOf = (marks: string[]): Grid => marks.map((mark) => Number(mark) || 0);

function plain(text: string): string {
  return text
    .replace(/[\p{Cf}\p{M}\uff9e\uff9f]/gu, '')
    .normalize('NFKC')
    .replace(/[٠-٩۰-۹०-९]/g, (numeral) => `${NUMERALS.indexOf(numeral) % 10}`)
    .replace(/[│┃║╎╏┆┇┊┋¦!]/g, '|')
    .replace(/[\u2500-\u257f\p{Pd}−]/gu, '-')
    .replace(/[·•・。□]/g, '.')
    .replace(/[“”‘’]/g, '"');
}

/** Leaves out comments, a title or a footer in words, and the letters A to I that name the rows. */
function gridLines(text: string): string[] {
  const lines = text
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .filter((line) => !/^[\s"]*(#|\/\/|```)/.test(line))
    .map((line) => line.replace(/^([\s"|]*)[a-i](?=[\s"|:,;])/i, '$1 '));
  const isRow = (line: string): boolean => !STRAY.test(line) && marksIn(line, CELL).length > 0;
  // A title may have a line of digits alone, such as a date.
  const title = lines.slice(0, -9).findLastIndex((line) => STRAY.test(line));
  const count = (some: string[]): number => marksIn(some.filter(isRow).join(), CELL).length;
  if (count(lines.slice(0, title + 1)) < 17 && lines.slice(title + 1).filter(isRow).length === 9)
    lines.splice(0, title + 1);
  const [first, last] = [lines.findIndex(isRow), lines.findLastIndex(isRow)];
  const inner = lines.slice(first, last + 1).find((line) => STRAY.test(line));
  const stray = STRAY.exec(first < 0 ? text : (inner ?? ''));
  if (stray) throw Error(`"${stray[0]}" is neither a digit nor an empty cell`);
  return lines.filter((line) => !STRAY.test(line));
}

/** A line's fields if it is from a spreadsheet or has a rule between all cells, or else its characters. */
function splitter(lines: string[]): (line: string) => string[] {
  const between = ['\t', ';', ',', '|'].find((mark) =>
    lines.some((line) => line.trim().split(mark).length > (mark === '|' ? 7 : 3)),
  );
  if (!between) return (line) => [...line.replaceAll('|', '')];
  return (line) =>
    (between === '|' ? line.replace(/^\s*\|/, '') : line)
      .split(between)
      .map((field) => field.replace(/[\s"'[\](){}]|(?<=\d)\.0+\b/g, ''));
}

/** The nine rows. One with no mark at all counts only where the others are too few. */
function rowsOf(lines: string[], split: (line: string) => string[]): string[][] {
  const hasMarks = (line: string): boolean => marksIn(line, CELL).length > 0;
  const isRule = (line: string): boolean =>
    RULE.test(line) && (/[+=:]/.test(line) || marksIn(line, CELL_OR_DASH).length !== 9);
  const marked = lines.filter(hasMarks);
  const unruled = lines.filter((line) => !isRule(line));
  const readings = [
    marked,
    unruled.filter((line) => line !== ''),
    unruled.slice(unruled.indexOf(marked[0]), unruled.lastIndexOf(marked.at(-1)!) + 1),
    unruled,
  ];
  const rows = readings.find(({ length }) => length === 9);
  if (!rows) throw Error(`it has ${marked.length} rows, not 9. ${ADVICE}`);
  return rows.map(split);
}

/** Which of the rows' fields are the nine columns. Margins, and gaps between boxes, are not. */
function columnsOf(rows: string[][]): number[] {
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const used = upTo(width).filter((at) => rows.some((row) => row[at]?.trim()));
  const isNumbering = rows.every((row, index) => row[used[0]] === `${index + 1}`);
  if (used.length === 10 && isNumbering) return used.slice(1);
  const [first, last] = [used[0], used.at(-1)!];
  if (isNumbering && last - first === 9) return NINE.map((index) => first + 1 + index);
  if (used.length === 9) return used;
  if (last < 9) return NINE;
  for (const pitch of [1, 2]) {
    const columns = NINE.map((index) => first + index * pitch);
    if (columns[8] === last && used.every((at) => columns.includes(at))) return columns;
  }
  const counts = rows.map((row) => marksIn(row.join(''), CELL_OR_DASH).length);
  const odd = counts.findIndex((count) => count !== 9);
  if (counts.filter((count) => count === 9).length > 4)
    throw Error(`row ${odd + 1} has ${counts[odd]} cells, not 9`);
  throw Error(`its rows do not line up in 9 columns. ${ADVICE}`);
}

function readRows(lines: string[]): string[] {
  const rows = rowsOf(lines, splitter(lines));
  // Where most rows write their empty cells out, one that is short has lost a cell, and who knows which.
  const counts = rows.map((row) => row.filter((field) => field.trim()).length);
  const short = counts.findIndex((count) => count < 9);
  if (short >= 0 && rows.filter((row) => /[0.*?x_-]/i.test(row.join(''))).length > 4)
    throw Error(`row ${short + 1} has ${counts[short]} cells, not 9`);
  const columns = columnsOf(rows);
  return rows.flatMap((row) => columns.map((at) => row[at] ?? ''));
}

function readLine(line: string): string[] {
  const fields = splitter([line])(line);
  if (fields.length === 81) return fields;
  const count = /[0.*?x_-]/i.test(line) ? marksIn(line, CELL_OR_DASH).length : fields.length;
  throw Error(`it has ${count} cells, not 81. ${ADVICE}`);
}

/** Throws the cause for text that is not one grid. */
export function readGrid(pasted: string): Grid {
  const text = plain(pasted);
  const whole = marksIn(text, WHOLE_PUZZLE).filter((marks) => /\d/.test(marks));
  if (whole.length > 1) throw Error(`it holds ${whole.length} puzzles, not one`);
  if (whole.length === 1) return gridOf([...whole[0]]);

  const lines = gridLines(text);
  const filled = lines.filter((line) => marksIn(line, CELL).length > 0);
  const isHeading = filled.length === 10 && marksIn(filled[0], CELL).join('') === '123456789';
  if (isHeading) lines.splice(lines.indexOf(filled.shift()!), 1);
  for (const kind of [CELL, CELL_OR_DASH]) {
    const counts = filled.map((line) => marksIn(line, kind).length);
    const marks = marksIn(filled.join(), kind);
    const isEven = filled.length !== 9 || counts.every((count) => count === 9);
    if (marks.length === 81 && isEven) return gridOf(marks);
  }

  const fields = filled.length === 1 ? readLine(filled[0]) : readRows(lines);
  const odd = fields.findIndex((field) => !/^[\d\s.*?x_-]?$/i.test(field));
  if (odd >= 0)
    throw Error(`row ${Math.floor(odd / 9) + 1} has "${fields[odd]}" where one digit should be`);
  return gridOf(fields);
}
