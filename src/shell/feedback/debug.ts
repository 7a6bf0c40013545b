import { css, html, type TemplateResult } from 'lit';

export function renderDebug(model: string): TemplateResult {
  return html`<pre class="debug">${model}</pre>`;
}

/** Beside the board, or under it where the box is too narrow for both. */
export const debugStyles = css`
  .root:has(.debug) {
    flex-wrap: wrap;
  }
  .box:has(+ .debug) {
    flex-basis: 280px;
    min-height: 50%;
  }
  .debug {
    flex: 1 140px;
    overflow: auto;
    margin: 0;
    padding: 12px;
    border-radius: var(--radius);
    background: var(--paper);
    contain: size;
    font-size: 12px;
  }
`;
