import { html, nothing, render, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { coloursOf } from '../../element/styles/value-colours.js';
import { paleGroundOf, renderFace } from './face-art.js';
import type { Face } from './look.js';

/** Text that is wider than this many letters cannot be read in a disc, and gets a wider place. */
const DISC_LETTERS = 3.2;

export interface Stop {
  value: number;
  name: string;
  face: Face | undefined;
}

/** A number is cut to fit a disc, as on a small tile. */
function shortNumber(value: number): Face {
  const power = Math.min(Math.floor(Math.log2(value) / 10), 6);
  const text = BigInt(value / 1024 ** power) + ('KMGTPE'[power - 1] ?? '');
  return { text, letters: Math.max(2, text.length) };
}

/** A face on its value's colour, unless it is a fruit, which needs none. */
export function renderToken({ value, face = shortNumber(value) }: Stop): TemplateResult {
  const [fill, ink] = coloursOf(value);
  const ground = 'picture' in face ? paleGroundOf(value) : fill;
  const own = `--arcade-tile-${BigInt(value)}`;
  const colours = `--fill:var(${own},${ground});--own-ink:lch(from var(${own}) calc((49.44 - l)*999) 0 0);color:var(--own-ink,${ink})`;
  const kind =
    'drawing' in face
      ? 'face'
      : 'text' in face && face.letters > DISC_LETTERS
        ? 'word'
        : 'face disc';
  return html`<div class="token ${kind}" aria-hidden="true" .style=${colours}>
    ${guard([face], () => renderFace(face))}
  </div>`;
}

/** The row beside the board that shows what merges into what, and how far the player has come. */
export class Strip {
  readonly #list = document.createElement('ol');
  readonly #surface: HTMLElement;
  #drawn = '';

  constructor(surface: HTMLElement) {
    this.#surface = surface;
    this.#list.className = 'strip';
    this.#list.part.add('strip');
    // Safari takes the role from a list without markers.
    this.#list.role = 'list';
  }

  hide(): void {
    this.#list.remove();
  }

  show(label: string, stops: Stop[], reached: number): void {
    const list = this.#list;
    const isNew = !list.parentNode;
    if (isNew) this.#surface.parentElement!.after(list);
    const drawn = JSON.stringify([label, reached, stops.map(({ name }) => name)]);
    const renderStop = (stop: Stop): TemplateResult =>
      html`<li
        class=${stop.value <= reached ? 'reached' : ''}
        title=${stop.name}
        aria-current=${stop.value === reached ? 'step' : nothing}
      >
        ${renderToken(stop)}<span class="unseen">${stop.name}</span>
      </li>`;
    list.ariaLabel = label;
    render(stops.map(renderStop), list);
    if (drawn === this.#drawn && !isNew) return;
    this.#drawn = drawn;
    // Measuring forces a layout, which the frame is about to do anyway.
    requestAnimationFrame(() => this.#centre());
  }

  /** A row that is too long shows the part that the player has come to. */
  #centre(): void {
    const list = this.#list;
    const here = list.querySelector<HTMLElement>('[aria-current]');
    list.scrollTo(
      here ? here.offsetLeft - (list.clientWidth - here.offsetWidth) / 2 : 0,
      here ? here.offsetTop - (list.clientHeight - here.offsetHeight) / 2 : 0,
    );
  }
}
