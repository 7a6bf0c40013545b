import { html, render } from 'lit';
import { mayAnimate } from '../../../platform/media.js';
import type { TripleTilesState } from '../state.js';
import type { TileArt } from './tile-art.js';
import { spotsOf, traySlot, type Spot } from './places.js';

const FLIGHT_MS = 200;

/** Above any layer that a layout may have. */
const IN_HAND = 20_000;

/** When a tile changes size the browser lays out all its siblings, so it has only this many. */
const GROUP = 24;

function put({ style }: HTMLElement, { x, y, size }: Pick<Spot, 'x' | 'y' | 'size'>): void {
  style.translate = `${x}cqw ${y}cqw`;
  style.setProperty('--size', `${size}cqw`);
}

/** Draws the tiles. Each keeps its element for the whole run, and only those that change are touched. */
export class TilesView {
  readonly #scenery = document.createElement('div');
  readonly #layer = document.createElement('div');
  readonly #drawn = new Map<number, { element: HTMLElement; spot: Spot }>();
  readonly #banner = Object.assign(document.createElement('div'), { className: 'banner' });
  readonly #marked = new Map<string, HTMLElement | undefined>();
  #art: TileArt | undefined;

  constructor(surface: HTMLElement) {
    this.#layer.className = 'tiles';
    this.#scenery.ariaHidden = this.#layer.ariaHidden = 'true';
    surface.append(this.#scenery, this.#banner, this.#layer);
  }

  /** `before` is the state that a move was made in. Without it, everything is simply laid out afresh. */
  draw(state: TripleTilesState, art: TileArt, before?: TripleTilesState): void {
    if (!before || art !== this.#art) this.#begin(state, art);
    const spots = new Map(spotsOf(state).map((spot) => [spot.id, spot]));
    const gone = [...this.#drawn].filter(([id]) => !spots.has(id));
    for (const [id, { element, spot }] of gone) {
      this.#drawn.delete(id);
      if (gone.length === 3 && mayAnimate()) this.#vanish(element, spot, before!);
      else element.remove();
    }
    for (const spot of spots.values()) this.#update(spot, art, gone.length === 3);
  }

  /** Names the stage where the shelf will be, or with no text clears that place. */
  setBanner(text: string): void {
    this.#banner.textContent = text;
    this.#banner.hidden = !text;
  }

  /** Gives one tile, or none, a part such as `cursor`. */
  mark(part: string, id: number | undefined): void {
    const tile = this.#drawn.get(id!)?.element;
    const last = this.#marked.get(part);
    if (last !== tile) last?.part.remove(part);
    tile?.part.add(part);
    this.#marked.set(part, tile);
  }

  #begin(state: TripleTilesState, art: TileArt): void {
    const slots = Array.from({ length: state.traySize }, (_, slot) => traySlot(state, slot));
    this.#art = art;
    this.#drawn.clear();
    this.#layer.replaceChildren();
    render(
      html`${art.renderBackdrop()}
        <div class="cover"></div>
        <div part="tray"></div>
        ${slots.map(({ x, y, size }) => html`<div class="slot" .style=${`translate:${x}cqw ${y}cqw;--size:${size}cqw`}></div>`)}`,
      this.#scenery,
    );
    // Until the board has been laid out, Firefox measures `cqw` on the page, and tiles fly in from there.
    this.#layer.getBoundingClientRect();
  }

  #update(spot: Spot, art: TileArt, waitsForMatch: boolean): void {
    const { element, spot: old } = this.#drawn.get(spot.id) ?? {
      element: document.createElement('div'),
    };
    this.#drawn.set(spot.id, { element, spot });
    if (spot.kind !== old?.kind || spot.isBuried !== old.isBuried) {
      element.style.visibility = spot.isBuried ? 'hidden' : '';
      if (!spot.isBuried) render(art.renderFace(spot.kind), element);
    }
    if (spot.kind !== old?.kind) {
      element.part.value = `tile tile-${spot.kind}`;
      if (old && spot.zone === 'free' && mayAnimate())
        element.animate({ scale: ['0 1', '1 1'] }, { duration: 260, easing: 'ease-out' });
    }
    if (spot.x !== old?.x || spot.y !== old.y || spot.size !== old.size || spot.zone !== old.zone) {
      element.className = `tile ${spot.zone}`;
      element.style.zIndex = String(
        spot.zone === 'tray' || spot.zone === 'shelf' ? IN_HAND : spot.depth,
      );
      // The rest of the tray closes up only once the three have gone.
      element.style.transitionDelay =
        waitsForMatch && spot.zone === 'tray' ? `${FLIGHT_MS + 80}ms` : '';
      put(element, spot);
    }
    if (old) return;
    element.dataset.id = String(spot.id);
    if ((this.#layer.lastElementChild?.childElementCount ?? GROUP) >= GROUP)
      this.#layer.append(document.createElement('div'));
    this.#layer.lastElementChild!.append(element);
  }

  /** The third of a kind flies to the other two, and all three go together. */
  #vanish(element: HTMLElement, { zone, kind }: Spot, before: TripleTilesState): void {
    element.part.value = '';
    element.className = 'tile tray';
    element.style.zIndex = String(IN_HAND + 1);
    if (zone !== 'tray')
      put(element, traySlot(before, before.tray.findLastIndex((tile) => tile.kind === kind) + 1));
    const vanishing = element.animate(
      { scale: [1, 1.2, 0], opacity: [1, 1, 0] },
      { delay: FLIGHT_MS, duration: 220, fill: 'forwards' },
    );
    vanishing.onfinish = () => element.remove();
  }
}
