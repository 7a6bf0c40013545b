/** GGF's board on its own: `BO[…]`, or only the brackets. */
const BRACKETS = /^\s*(?:BO)?\[([^[\]]*)\]/i;
/** GGF's size. Where discs are digits, 10 is two squares, unless a whole board follows it. */
const SIZE = /^\s*(6|8|10(?=(?:[\s/]*[-.x*obw]){101}))\s/i;
const COLUMN_LETTERS = /^\s*(a[^\w\n]*b[^\w\n]*c[^\w\n]*d[^\w\n]*e[^\w\n]*f[^\n]*)\n/i;

/** Takes the column letters and row numbers off a diagram. Gives `undefined` for other text. */
function withoutCoordinates(text: string): string | undefined {
  const [heading, letters] = COLUMN_LETTERS.exec(text) ?? [];
  const columns = letters?.toLowerCase().replace(/\W/g, '') ?? '';
  if (!heading || !'abcdefghij'.startsWith(columns)) return undefined;
  const lines = text.slice(heading.length).split(/\n\s*/).filter(Boolean);
  const rows = lines.slice(0, columns.length).map((line, index) => {
    const number = /^[\s|"]*(10(?!\d)|\d)/.exec(line);
    if (!number) return line;
    if (Number(number[1]) !== index + 1) throw Error(`row ${index + 1} is numbered ${number[1]}`);
    return line
      .slice(number[0].length)
      .trimEnd()
      .replace(new RegExp(`(?<=[-.xo*bw][ |\t]+)${index + 1}$`, 'i'), '');
  });
  const after = lines.slice(columns.length);
  if (after[0]?.trim() === letters!.trim()) after.shift();
  return [...rows, ...after].join('\n');
}

/** A board string without what programs and books write round one, and any size stated there. */
export function unwrap(written: string): { bare: string; size?: number } {
  const text = written.replace(BRACKETS, '$1 ');
  const size = SIZE.exec(text);
  if (size) return { bare: text.slice(size[0].length), size: Number(size[1]) };
  return { bare: withoutCoordinates(text) ?? text };
}
