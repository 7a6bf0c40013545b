import { html, nothing, type TemplateResult } from 'lit';
import type { Services } from '../services.js';

/** A quiet line at the foot of the board. A failed fetch comes before any other words. */
export function renderNotice(
  { fetcher, translator: { text } }: Services,
  words?: string,
): TemplateResult {
  const retry = html`${text('loadFailed')}
    <button type="button" part="button retry" @click=${fetcher.retry}>${text('retry')}</button>`;
  const content = fetcher.hasFailed ? retry : words;
  return html`<div class="notice" aria-live="polite">
    ${content ? html`<div part="notice">${content}</div>` : nothing}
  </div>`;
}
