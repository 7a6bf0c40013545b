import type { Panel } from './panels.js';

const KEY_STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
};

/** The focus is the menu's to move unless it is in some other part of the page. */
export function isFocusFree(menu: Element): boolean {
  const { activeElement, body } = menu.ownerDocument;
  return menu.matches(':focus-within') || activeElement === body;
}

/** Where the focus lands on the panel on show: the card last played, or the door just come back by. */
export function entranceOf(
  root: ParentNode,
  from: Panel | undefined,
  lastPlayed: number,
): HTMLElement | null {
  const card = root.querySelectorAll('.mode')[Math.max(0, lastPlayed)];
  return (
    card?.querySelector('button') ??
    root.querySelector(`[part~=${from === 'about' ? 'about' : 'play'}], .prose`) ??
    root.querySelector('button')
  );
}

/** Arrows go from one button to the next, and Escape goes back where there is a way back. Says whether the key was one of these. */
export function navigateByKey(
  event: KeyboardEvent,
  root: ShadowRoot,
  goBack: (() => unknown) | false,
): boolean {
  const buttons = [...root.querySelectorAll('button')];
  const focused = buttons.indexOf(root.activeElement as HTMLButtonElement);
  const step = focused >= 0 && KEY_STEPS[event.key];
  const action = step
    ? () => buttons.at((focused + step) % buttons.length)!.focus()
    : root.activeElement && event.key === 'Escape' && goBack;
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return false;
  event.preventDefault();
  event.stopPropagation();
  action();
  return true;
}
