import { html, svg, type TemplateResult } from 'lit';
import type { Text } from '../../../element/text.js';
import type { OwnFace } from '../../../features/faces/face-reader.js';
import { keyOfName, type StageArt } from './stages/art.js';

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
      const { text, letters } = own ?? { text: kind + 1, letters: 2 };
      return html`<span .style=${`--letters:${letters}`}>${text}</span>`;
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
