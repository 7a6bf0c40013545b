import { html, svg, type TemplateResult } from 'lit';
import type { Text } from '../../../element/text.js';
import type { OwnFace } from './faces.js';
import { keyOfName, type StageArt } from './stages/art.js';

/** In ordinary letters. Emoji and East Asian characters are about twice as wide. */
function widthOf(character: string): number {
  if (character > '\u2000') return 1.8;
  return /[MWmw%@]/.test(character) ? 1.6 : /[\p{Lu}\p{S}&]/u.test(character) ? 1.3 : 1.05;
}

/** A stage's art and names, or a host's faces over it. Without its art, kinds show as numbers. */
export class TileArt {
  constructor(
    readonly text: Text,
    readonly own: OwnFace[] | null = null,
    readonly stage?: StageArt,
  ) {}

  /** Empty where a host's faces make it no stage of ours. */
  get stageName(): string {
    return this.stage && !this.own ? this.#translated(this.stage.name) : '';
  }

  nameOf(kind: number): string {
    return (
      this.own?.[kind]?.label ?? this.#translated(this.stage?.faces[kind]?.name ?? String(kind + 1))
    );
  }

  renderFace(kind: number): TemplateResult {
    const own = this.own?.[kind];
    const layers = this.stage?.faces[kind]?.layers;
    // An image that fails to load shows its alternative text.
    if (own?.src) return html`<img src=${own.src} alt=${own.label} draggable="false" />`;
    if (own || !layers) {
      const text = own?.text ?? String(kind + 1);
      const widths = Array.from(new Intl.Segmenter().segment(text), ({ segment }) =>
        widthOf(segment),
      );
      const length = widths.reduce((sum, width) => sum + width, 0);
      return html`<span .style=${`--letters:${Math.min(Math.max(length, 1.8), 9)}`}>${text}</span>`;
    }
    return html`<svg viewBox="0 0 24 24">
      ${layers.map(([colour, path, width = 0]) => svg`<path d=${path} fill=${width ? 'none' : colour} stroke=${colour} stroke-width=${width} />`)}
    </svg>`;
  }

  renderBackdrop(): TemplateResult {
    return html`<svg class="backdrop" viewBox="0 0 100 100" preserveAspectRatio="xMidYMax slice">
      ${this.stage?.backdrop.map(([light, dark, path]) => svg`<path d=${path} .style=${`--paint:light-dark(${light},${dark})`} />`)}
    </svg>`;
  }

  #translated(name: string): string {
    const key = keyOfName(name);
    const found = this.text(key);
    return found === key ? name : found;
  }
}
