const mirrored = (rows) => rows.toReversed();
const transposed = (rows) => rows.map((_, column) => rows.map((row) => row[column]).join(''));

/** A board, and its turns and mirror images. */
export function imagesOf(board) {
  const images = [board];
  while (images.length < 8) images.push((images.length % 2 ? mirrored : transposed)(images.at(-1)));
  return images;
}

/** Text that is the same for all the images of a board. */
export function shapeOf(board) {
  return imagesOf(board)
    .map((rows) => rows.join(''))
    .sort()[0];
}
