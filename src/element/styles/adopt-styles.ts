import type { CSSResult } from 'lit';

const adopted = new WeakMap<ShadowRoot, Set<CSSResult>>();

/**
 * Adds styles to a shadow root, and restores those that it had. A sheet belongs to one document,
 * so a root that has moved to another loses its own and needs copies.
 */
export function adoptStyles(root: ShadowRoot, ...more: CSSResult[]): void {
  const styles = new Set([...(adopted.get(root) ?? []), ...more]);
  const view = root.ownerDocument.defaultView;
  adopted.set(root, styles);
  if (!view) return;
  root.adoptedStyleSheets = [...styles].map((style) => {
    if (view === window) return style.styleSheet!;
    const copy = new view.CSSStyleSheet();
    copy.replaceSync(style.cssText);
    return copy;
  });
}
