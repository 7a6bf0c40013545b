export type Pen = CanvasRenderingContext2D;

/** For a pen whose canvas is not at the screen's resolution: its pixels to a CSS pixel. */
export const pixelRatios = new WeakMap<Pen, number | undefined>();

export function circle(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
}

/** Strokes the path with an edge of another colour, so that it shows on any background. */
export function strokeClearly(pen: Pen, width: number, colour = '#fff', edge = '#062238bb'): void {
  // In a small pool, lines thinner than a pixel would blur into one middling colour.
  const boldness = Math.max(
    1,
    (0.8 * (pixelRatios.get(pen) ?? devicePixelRatio)) / pen.getTransform().a,
  );
  pen.lineCap = 'round';
  pen.strokeStyle = edge;
  pen.lineWidth = (width + 2.5) * boldness;
  pen.stroke();
  pen.strokeStyle = colour;
  pen.lineWidth = width * boldness;
  pen.stroke();
}

/** A dashed line, which is stroked as by `strokeClearly`. */
export function dashes(
  pen: Pen,
  [x, y, toX, toY]: number[],
  pattern: number[],
  ...stroke: [width: number, colour?: string, edge?: string]
): void {
  pen.beginPath();
  pen.moveTo(x, y);
  pen.lineTo(toX, toY);
  pen.setLineDash(pattern);
  strokeClearly(pen, ...stroke);
  pen.setLineDash([]);
}

const paths = new Map<string, Path2D>();

export function fillPath(pen: Pen, fill: string | CanvasGradient, path: string): void {
  pen.fillStyle = fill;
  if (!paths.has(path)) paths.set(path, new Path2D(path));
  pen.fill(paths.get(path)!);
}

export function withStops(gradient: CanvasGradient, stops: Record<number, string>): CanvasGradient {
  for (const [offset, colour] of Object.entries(stops))
    gradient.addColorStop(Number(offset), colour);
  return gradient;
}

export function write(
  pen: Pen,
  text: string,
  font: string,
  size: number,
  x: number,
  y: number,
): void {
  pen.font = `800 ${size}px ${font}`;
  pen.textAlign = 'center';
  // Digits have no descenders, so the em box's own middle would set them too high.
  pen.fillText(text, x, y + size * 0.36);
}
