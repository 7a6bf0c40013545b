// Pictures in emoji squares, for a result that is shared.

/** A row that is filled up to a share of its length. Only nothing shows as empty, and only all as full. */
export function squareBar(share: number, square: string, rest = '⬜', length = 8): string {
  const rounded = Math.round(share * length);
  const filled = Math.max(Number(share > 0), Math.min(rounded, length - Number(share < 1)));
  return square.repeat(filled) + rest.repeat(length - filled);
}

/** For 2, 4, 8 and on, in the order of the tiles' own colours. */
const VALUE_SQUARES = [...'⬜⬜🟨🟨🟧🟧🟥🟥🟪🟦🟩'];

function squareOfValue(value: number): string {
  return VALUE_SQUARES[Math.max(0, Math.min(Math.log2(value), VALUE_SQUARES.length) - 1)];
}

/** The largest values, sorted into rows of these lengths, so that no place is given away. */
export function valueSquares(values: readonly number[], rows: number[]): string {
  const sorted = values.filter((value) => value > 0).sort((one, other) => other - one);
  return rows
    .map((length) => sorted.splice(0, length).map(squareOfValue).join(''))
    .filter(Boolean)
    .join('\n');
}
