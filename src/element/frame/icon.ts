import { html, type TemplateResult } from 'lit';

/** Draws one stroked path in a 24 by 24 box. */
export function icon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
