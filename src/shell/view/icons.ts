import { html, type TemplateResult } from 'lit';

// Each is one stroked path in a 24 by 24 box.
export const NEW_GAME_ICON = 'M19.5 13a7.6 7.6 0 1 1-2.7-6.9L19.5 8.5M20 3.5V9h-5.5';
export const UNDO_ICON = 'M8.5 5 4 9.5 8.5 14M4.5 9.5h10a5 5 0 0 1 0 10H11';
export const PAUSE_ICON = 'M8 5.5h1v13H8zM15 5.5h1v13h-1z';
export const RESUME_ICON = 'M8 5.5v13L18.5 12z';
export const RECORD_ICON =
  'm12 3.5 2.6 5.5 5.9.8-4.3 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.3-4.2 5.9-.8z';

export function icon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
