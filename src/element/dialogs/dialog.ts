import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { icon } from '../frame/icon.js';

const RECORD_ICON = 'm12 3.5 2.6 5.5 5.9.8-4.3 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.3-4.2 5.9-.8z';

export interface Choice {
  label: string;
  part?: string;
  action(): void;
}

export interface Dialog {
  /** Ours are `paused`, `won`, `over`, `confirm` and `offer`. */
  kind: string;
  title: string;
  text?: string;
  /** A score, shown large. */
  figure?: string;
  /** The mark of a new record. */
  badge?: string | false;
  /** Anything more, between the words and the choices. */
  body?: unknown;
  /** What shares the board's place with it. */
  beside?: unknown;
  /** The first is the one that gets the focus. */
  choices: Choice[];
  /** The slots through which the host adds to it. */
  slots?: string[];
  /** The label of a button that puts the dialog aside, to look at the board. */
  peek?: string;
  /** What Escape does, if anything. */
  dismiss?(): void;
  /** It comes up by itself, in the middle of play. */
  isUnasked?: boolean;
}

const PEEK_ICON = 'M3 12q9-11 18 0-9 11-18 0zm7 0a2 2 0 0 0 4 0 2 2 0 0 0-4 0z';

function setPeeking({ currentTarget }: Event, isPeeking: boolean): void {
  (currentTarget as Element).classList.toggle('peeking', isPeeking);
}

/** The eye puts the dialog aside, and any other click brings it back. */
function togglePeeking(event: Event): void {
  const wasPeeking = (event.currentTarget as Element).matches('.peeking');
  setPeeking(event, !wasPeeking && (event.target as Element).closest('.peek') !== null);
}

/** Not a modal dialog: the rest of the page stays within reach. */
export function renderDialog(dialog: Dialog): unknown {
  // A dialog takes over nothing from the one before: no button, and no peeking.
  return keyed(dialog.kind, renderVeil(dialog));
}

function renderVeil(dialog: Dialog): TemplateResult {
  const { kind, title, text, figure, badge, body, choices, dismiss, peek, slots = [] } = dialog;
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== ' ') setPeeking(event, false);
    if (event.key !== 'Escape' || !dismiss) return;
    event.preventDefault();
    event.stopPropagation();
    dismiss();
  };
  return html`<div class="veil ${kind}" @keydown=${onKey} @click=${togglePeeking}>
    <div class="dialog" part="dialog" role="dialog" aria-labelledby="title" aria-describedby="text">
      <div id="title">${title}</div>
      <div id="text">
        ${text ? html`<div class="words">${text}</div>` : nothing}
        ${figure ? html`<div class="figure">${figure}</div>` : nothing}
        ${badge ? html`<div class="badge">${icon(RECORD_ICON)}${badge}</div>` : nothing}
      </div>
      ${body}
      <div class="choices">
        ${choices.map(
          ({ label, part = '', action }) =>
            html`<button type="button" part="button ${part}" @click=${() => action()}>
              ${label}
            </button>`,
        )}
      </div>
      ${peek ? html`<button type="button" class="peek" part="button peek" title=${peek} aria-label=${peek}>${icon(PEEK_ICON)}</button>` : nothing}
      ${slots.map((name) => html`<slot name=${name}></slot>`)}
    </div>
    ${dialog.beside}
  </div>`;
}
