import { html, nothing, type TemplateResult } from 'lit';
import { icon } from './icon.js';

/** A button with an icon, as in the toolbar. */
export interface Tool {
  /** Its part name, beside `button`. */
  part: string;
  label: string;
  /** One stroked path in a 24 by 24 box. */
  icon: string;
  /** Uses left, if they are limited. */
  count?: number;
  disabled?: boolean;
  /** For a button that is on or off. */
  pressed?: boolean;
  action(): void;
}

export function renderTool(tool: Tool): TemplateResult {
  return html`<button
    type="button"
    class="tool"
    part="button ${tool.part}"
    title=${tool.label}
    aria-label=${tool.label}
    aria-pressed=${tool.pressed ?? nothing}
    ?disabled=${tool.disabled}
    @click=${() => tool.action()}
  >
    ${icon(tool.icon)}
    ${Number.isFinite(tool.count) ? html`<span class="count">${tool.count}</span>` : nothing}
  </button>`;
}

export function renderChip(part: 'score' | 'best', name: string, figure: string): TemplateResult {
  return html`<div class="chip" part=${part}>
    <span>${name}</span> <b translate="no" .textContent=${figure}></b>
  </div>`;
}
