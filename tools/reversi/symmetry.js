const mirrored = (rows) => rows.toReversed();
const transposed = (rows) => rows.map((_, column) => rows.map((row) => row[column]).join(''));

/** Text that is the same for a board and for each of its turns and mirror images. */
export function shapeOf(board) {
  const images = [board];
  while (images.length < 8) images.push((images.length % 2 ? mirrored : transposed)(images.at(-1)));
  return images.map((rows) => rows.join('')).sort()[0];
}
