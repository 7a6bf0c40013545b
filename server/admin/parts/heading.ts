import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';

/** A new page starts at its top, for the keyboard and a screen reader too. */
function arrive(element: Element | undefined): void {
  if (!element) return;
  requestAnimationFrame(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body)
      (element as HTMLElement).focus({ preventScroll: true });
  });
}

/** A page's name, which is its window's too. */
export function heading(text: string): TemplateResult {
  document.title = `${text} · Arcade desk`;
  return html`<h1 tabindex="-1" ${ref(arrive)}><bdi>${text}</bdi></h1>`;
}
