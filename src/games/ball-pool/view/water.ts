import type { Size } from '../measures.js';

export interface Point {
  x: number;
  y: number;
}

export function addBox(parent: Element, className: string): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement('div'), { className }));
}

/**
 * A point in the pool that carries some art. The browser paints that once, as a layer, and its
 * compositor moves and fades it. The point has no other style of its own, which keeps a move cheap.
 */
export class Piece {
  readonly element: HTMLElement;

  readonly #water: Water;
  #transform = '';

  constructor(water: Water, parent: Element, name: string) {
    this.#water = water;
    this.element = addBox(parent, `piece ${name}`);
  }

  /** `more` turns or scales it there. */
  moveTo({ x, y }: Point, more = ''): void {
    const water = this.#water;
    const transform = `translate(${water.pixelsOf(x)}px,${water.pixelsOf(y)}px)${more}`;
    if (transform !== this.#transform) this.element.style.transform = this.#transform = transform;
  }

  fade(opacity: number): void {
    this.element.style.opacity = opacity.toFixed(2);
  }

  showIf(isShown: boolean): void {
    this.element.toggleAttribute('hidden', !isShown);
  }
}

/** A box round a piece's point that reaches so far from it, in the pool's units. */
export function addShape({ element }: Piece, across: number, down = across): HTMLElement {
  const shape = addBox(element, 'shape');
  shape.style.cssText = `--reach:${across};--down:${down}`;
  return shape;
}

/** Holds the pieces. Their places are in the pool's own units, and so are the styles' lengths, by `--unit`. */
export class Water {
  readonly element: HTMLElement;

  #fitted = '';
  #pixelRatio = 1;
  #pixelsInUnit = 0;

  constructor(tank: HTMLElement) {
    this.element = addBox(tank, 'water');
  }

  fit({ width, height }: Size, cssWidth: number): void {
    const lengths = `--unit:${cssWidth / width}px;--width:${cssWidth}px;--height:${(cssWidth * height) / width}px`;
    if (lengths !== this.#fitted) this.element.style.cssText = this.#fitted = lengths;
    this.#pixelRatio = devicePixelRatio;
    this.#pixelsInUnit = (cssWidth * this.#pixelRatio) / width;
  }

  /** In CSS pixels, but on a whole pixel of the screen: there a layer is sharp, and quick to copy. */
  pixelsOf(units: number): number {
    return Math.round(units * this.#pixelsInUnit) / this.#pixelRatio;
  }

  /** A later piece lies over the earlier ones of its parent. */
  add(name: string, parent: Element = this.element): Piece {
    return new Piece(this, parent, name);
  }
}
