import type { CSSResult, LitElement } from 'lit';

/** Adds the styles of code that was fetched after the element was first drawn. */
export function addStyles({ shadowRoot }: LitElement, ...styles: CSSResult[]): void {
  const sheets = shadowRoot!.adoptedStyleSheets;
  for (const { styleSheet } of styles) if (!sheets.includes(styleSheet!)) sheets.push(styleSheet!);
}
