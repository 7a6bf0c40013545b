import { placeholderStyles } from '../generated/placeholders.js';

/** About as far ahead as a browser fetches a lazy picture. */
const NEAR = '1000px';

const styled = new WeakSet<Node>();

/** The tags in a menu are part of it, and wait only if it does. */
export const isLazy = (element: Element): boolean =>
  (element.closest('mode-menu') ?? element).matches('[loading=lazy i]:not(:defined)');

function keepSpace(root: Document | ShadowRoot): void {
  if (styled.has(root)) return;
  styled.add(root);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(placeholderStyles);
  root.adoptedStyleSheets.push(sheet);
}

/** Calls back once the reader nears a lazy tag, or a widget that waits for it. */
export function whenNear(element: Element, arrive: () => void): void {
  const root = element.getRootNode() as Document | ShadowRoot;
  // It may have been taken off the page again already.
  if (!element.isConnected) return;
  keepSpace(root);
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      arrive();
    },
    { rootMargin: NEAR },
  );
  const widgets = root.querySelectorAll(`[for="${CSS.escape(element.id)}"]`);
  for (const one of [element, ...widgets]) observer.observe(one);
  // A score board has to hear of a result, wherever it is.
  if (element.localName === 'score-board') addEventListener('game-move', arrive, { once: true });
}
