// A worker loads this file, and a worker knows no import map. So it imports nothing by name.
export const [COLUMNS, ROWS] = [4, 5];

/** A stack after a tile has landed on it, and has joined whatever it equals. */
export function landed(stack, value) {
  return stack.at(-1) === value ? landed(stack.slice(0, -1), 2 * value) : [...stack, value];
}

/** The fewest tiles that these can leave. It yields often, so that it can be stopped. */
function* fewestLeft(columns, [value, ...later]) {
  if (columns.some(({ length }) => length > ROWS)) return 99 + later.length;
  if (!value) return columns.flat().length;
  if (later.length === 3) yield;
  let fewest = Infinity;
  for (const [at, stack] of columns.entries())
    fewest = Math.min(fewest, yield* fewestLeft(columns.with(at, landed(stack, value)), later));
  return fewest;
}

/** The best column for the first of some tiles, which has fallen as far as `row`. */
export function* bestColumn({ columns, values: [value, ...later], row }) {
  const left = [];
  for (const [at, stack] of columns.entries()) {
    const after = columns.with(at, landed(stack, value));
    left.push(stack.length > row ? Infinity : yield* fewestLeft(after, later));
  }
  return left.indexOf(Math.min(...left));
}
