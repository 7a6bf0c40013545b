import type { CSSResult } from 'lit';

const adopted = new WeakMap<ShadowRoot, Set<CSSResult>>();
const sheets = new WeakMap<CSSResult, CSSStyleSheet>();

function sheetFor(style: CSSResult, view: typeof globalThis): CSSStyleSheet {
  const known = sheets.get(style);
  if (known instanceof view.CSSStyleSheet) return known;
  const sheet = new view.CSSStyleSheet();
  // Always true. Dark Reader, which would make both sides' discs black, skips what starts with `print`.
  sheet.replaceSync(`@media print,not print{${style.cssText}}`);
  if (view === window) sheets.set(style, sheet);
  return sheet;
}

/**
 * Adds styles to a shadow root, and restores those that it had. A sheet belongs to one document,
 * so a root that has moved to another loses its own and needs copies.
 */
export function adoptStyles(root: ShadowRoot, ...more: CSSResult[]): void {
  const styles = new Set([...(adopted.get(root) ?? []), ...more]);
  const view = root.ownerDocument.defaultView;
  adopted.set(root, styles);
  if (view) root.adoptedStyleSheets = [...styles].map((style) => sheetFor(style, view));
}
