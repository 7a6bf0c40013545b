import { css, html, type TemplateResult } from 'lit';

/** For a player to copy from, where the clipboard is out of bounds. */
export function renderCopyField(instruction: string, value: string): TemplateResult {
  const field = value.includes('\n')
    ? html`<textarea readonly .value=${value}></textarea>`
    : html`<input readonly .value=${value} />`;
  return html`<label class="by-hand">${instruction}${field}</label>`;
}

/** Selects the field's text, later than the click that asked for it, which ends by giving the dialog the focus. */
export function selectCopyField(surface: HTMLElement): void {
  setTimeout(() => {
    const root = surface.getRootNode() as ShadowRoot;
    const field = root.querySelector<HTMLInputElement>('.by-hand [readonly]');
    field?.focus();
    field?.select();
    field?.scrollTo(0, 0);
  });
}

export const copyFieldStyles = css`
  .by-hand {
    display: grid;
    gap: 3px;
    color: var(--quiet);
    font-size: 12px;
    text-wrap: balance;
  }
  .by-hand textarea {
    height: 44px;
    resize: none;
  }
  .by-hand [readonly] {
    box-sizing: border-box;
    width: 100%;
    padding: 4px 6px;
    border: 1px solid var(--quiet);
    border-radius: calc(var(--small-radius) / 2);
    background: none;
    color: var(--ink);
    font: inherit;
    outline-offset: -1px;
  }
`;
