import type { CSSResult, LitElement } from 'lit';

/** Adds the styles of code that was fetched after the element was first drawn. */
export function addStyles({ shadowRoot }: LitElement, { styleSheet }: CSSResult): void {
  const sheets = shadowRoot!.adoptedStyleSheets;
  if (!sheets.includes(styleSheet!)) sheets.push(styleSheet!);
}
