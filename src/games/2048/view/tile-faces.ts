import { css, render } from 'lit';
import type { GameTypes } from '../../../core/rules.js';
import type { GameContext } from '../../../element/context.js';
import { paleGroundOf, renderFace } from '../../../features/faces/face-art.js';
import type { Dress } from '../../../features/faces/index.js';
import type { Face } from '../../../features/faces/look.js';
import { Wardrobe } from '../../../features/faces/wardrobe.js';
import type { Board } from '../board.js';

const tileFaceStyles = css`
  /* The digits stay, unseen, for when the face goes. */
  .tile:has(.face) {
    position: relative;
    font-size: 0;
  }
  .tile:has(.face)::after {
    display: none;
  }
  .tile > .face {
    position: absolute;
    inset: 7% 8% 10%;
    letter-spacing: 0;
  }
  .tile > .face:has(svg) {
    inset: 3% 5% 10%;
    filter: drop-shadow(0 calc(var(--cell) * 0.025) calc(var(--cell) * 0.015) #0004);
    scale: var(--ripeness);
  }
  .tile > .face > img {
    border-radius: calc(var(--cell) * 0.04);
  }
  .tile:has(svg, img) {
    background: var(--ground);
  }
`;

/** Lays faces on the tiles that the board has drawn. */
class TileFaces {
  /** Each move makes new tiles. Their faces are used again, so that no picture flickers. */
  readonly #made = new WeakMap<Face, HTMLElement[]>();
  readonly #worn = new WeakMap<Element, Face | undefined>();

  constructor(
    readonly surface: HTMLElement,
    readonly faceOf: (value: number) => Face | undefined,
  ) {}

  refresh(smallest: number): void {
    for (const tile of this.surface.querySelectorAll<HTMLElement>('.tile')) {
      const digits = tile.firstChild!.textContent!;
      const face = this.faceOf(Number(digits));
      if (face === this.#worn.get(tile)) continue;
      this.#worn.set(tile, face);
      tile.querySelector('.face')?.remove();
      if (!face) continue;
      tile.append(this.#spare(face));
      if ('text' in face) continue;
      const ground = 'ground' in face ? `light-dark(${face.ground})` : paleGroundOf(Number(digits));
      tile.style.setProperty('--ground', `var(--arcade-tile-${digits}, ${ground})`);
      // The first few fruits are smaller, as they are in the pool.
      const step = Math.log2(Number(digits) / smallest);
      tile.style.setProperty('--ripeness', String(Math.min(1, 0.74 + step * 0.065)));
    }
  }

  #spare(face: Face): HTMLElement {
    const made = this.#made.get(face) ?? [];
    const spare = made.find((element) => !this.surface.contains(element));
    if (spare) return spare;
    const element = Object.assign(document.createElement('div'), { className: 'face' });
    render(renderFace(face), element);
    this.#made.set(face, [...made, element]);
    return element;
  }
}

/** Faces for a game that is played on 2048's board. */
export function dressTiles<T extends GameTypes>(
  range: (options: T['options']) => [smallest: number, goal: number],
  boardOf: (state: T['state']) => Board,
): Dress<T> {
  return (element, wanted) => {
    let tiles: TileFaces | undefined;
    function wear(context: GameContext<T>, wardrobe: Wardrobe<T>): void {
      if (!tiles) context.addStyles(tileFaceStyles);
      tiles ??= new TileFaces(context.surface, (value) => wardrobe.faceOf(value));
      tiles.refresh(range(context.options)[0]);
    }
    const largest = (state: T['state']): number => Math.max(0, ...boardOf(state).flat());
    new Wardrobe(element, { skin: () => wanted().skin, range, largest, wear });
  };
}
