// Measures a host's picture, of any size and shape, for a ball or a box.

/** The pixels along the longer side of the copy in which a picture's outline is looked for. */
const SURVEY = 96;
const FAINT = 24;

/** An SVG without a size may give none, and then fits itself into a square. */
export function sizeOf({ naturalWidth, naturalHeight }: HTMLImageElement): [number, number] {
  return naturalWidth && naturalHeight ? [naturalWidth, naturalHeight] : [150, 150];
}

function scaled(picture: HTMLImageElement, width: number, height: number): HTMLCanvasElement {
  const copy = document.createElement('canvas');
  copy.width = Math.max(1, Math.round(width));
  copy.height = Math.max(1, Math.round(height));
  const pen = copy.getContext('2d')!;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, 0, 0, copy.width, copy.height);
  return copy;
}

/** A circle round all that a picture shows, in the picture's own pixels. */
interface Ring {
  x: number;
  y: number;
  radius: number;
}

/** The middles of the pixels that are not clear. Another origin's picture may be drawn, but not read. */
function visiblePoints(copy: HTMLCanvasElement): [number, number][] {
  const { width, height } = copy;
  const points: [number, number][] = [];
  try {
    const { data } = copy.getContext('2d')!.getImageData(0, 0, width, height);
    for (let at = 0; at < width * height; at++)
      if (data[4 * at + 3] > FAINT) points.push([(at % width) + 0.5, Math.floor(at / width) + 0.5]);
  } catch {
    // Its whole rectangle then counts.
  }
  return points;
}

function survey(picture: HTMLImageElement): Ring {
  const [width, height] = sizeOf(picture);
  const whole = { x: width / 2, y: height / 2, radius: Math.hypot(width, height) / 2 };
  const pixel = Math.max(width, height) / SURVEY;
  const copy = scaled(picture, width / pixel, height / pixel);
  const points = visiblePoints(copy).map(([x, y]) => [
    (x * width) / copy.width,
    (y * height) / copy.height,
  ]);
  if (points.length === 0) return whole;
  const [x, y] = [0, 1].map((axis) => {
    const places = points.map((point) => point[axis]);
    return (Math.min(...places) + Math.max(...places)) / 2;
  });
  const radius = Math.max(...points.map((point) => Math.hypot(point[0] - x, point[1] - y))) + pixel;
  // A speck in a wide clear field is not blown up without end.
  return radius < whole.radius ? { x, y, radius: Math.max(radius, whole.radius / 4) } : whole;
}

const rings = new WeakMap<HTMLImageElement, Ring>();

export function ringOf(picture: HTMLImageElement): Ring {
  if (!rings.has(picture)) rings.set(picture, survey(picture));
  return rings.get(picture)!;
}
