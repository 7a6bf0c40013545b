import { css, html, nothing, type TemplateResult } from 'lit';
import type { DialogKind } from '../game-element.js';
import { icon } from '../view/icon.js';

const RECORD_ICON = 'm12 3.5 2.6 5.5 5.9.8-4.3 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.3-4.2 5.9-.8z';

export interface Choice {
  label: string;
  part?: string;
  action(event: Event): void;
}

export interface Dialog {
  title: string;
  text?: string;
  /** A score, shown large. */
  figure?: string;
  /** The mark of a new record. */
  badge?: string | false;
  /** The first is the one that gets the focus. */
  choices: Choice[];
  /** The slots through which the host adds to it. */
  slots?: string[];
  /** The label of a button that puts the dialog aside, to look at the board. */
  peek?: string;
  /** What Escape does, if anything. */
  dismiss?(): void;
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
export function renderDialog(
  kind: DialogKind,
  dialog: Dialog,
  isStray: (click: MouseEvent) => boolean,
): TemplateResult {
  const { title, text, figure, badge, choices, dismiss, peek, slots = [] } = dialog;
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== ' ') setPeeking(event, false);
    if (event.key !== 'Escape' || !dismiss) return;
    event.preventDefault();
    event.stopPropagation();
    dismiss();
  };
  const onClick = {
    capture: true,
    handleEvent(click: MouseEvent): void {
      togglePeeking(click);
      if (peek && isStray(click)) click.stopPropagation();
    },
  };
  return html`<div class="veil ${kind}" @keydown=${onKey} @click=${onClick}>
    <div class="dialog" part="dialog" role="dialog" aria-labelledby="title" aria-describedby="text">
      <div id="title">${title}</div>
      <div id="text">
        ${text ? html`<div class="words">${text}</div>` : nothing}
        ${figure ? html`<div class="figure">${figure}</div>` : nothing}
        ${badge ? html`<div class="badge">${icon(RECORD_ICON)}${badge}</div>` : nothing}
      </div>
      <div class="choices">
        ${choices.map(
          ({ label, part = '', action }) =>
            html`<button type="button" part="button ${part}" @click=${action}>${label}</button>`,
        )}
      </div>
      ${peek ? html`<button type="button" class="peek" part="button peek" title=${peek} aria-label=${peek}>${icon(PEEK_ICON)}</button>` : nothing}
      ${slots.map((name) => html`<slot name=${name}></slot>`)}
    </div>
  </div>`;
}

export const dialogStyles = css`
  .veil {
    position: absolute;
    z-index: 3;
    inset: 0 0 32px;
    /* A dialog that is taller than the board rises over the toolbar. */
    display: flex;
    flex-direction: column-reverse;
    padding: 6px;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--paper) 38%, transparent);
    animation: appear 0.2s backwards;
  }
  .veil.peeking {
    background: none;
    cursor: pointer;
  }
  .peeking .dialog {
    opacity: 0;
    pointer-events: none;
  }
  .peek {
    position: absolute;
    top: 0;
    right: 0;
    width: 44px;
    padding: 0;
    background: none;
    color: var(--quiet);
    outline-offset: -4px;
  }
  .dialog:has(.peek) #title {
    padding: 0 26px;
  }
  /* The last move is seen out before its result covers it. */
  .won,
  .over {
    background: color-mix(in srgb, var(--paper) 22%, transparent);
    animation: appear-late 0.6s;
  }
  .dialog {
    display: grid;
    gap: 6px;
    overflow: auto;
    position: relative;
    flex: none;
    min-width: min(100%, 190px);
    max-width: min(100%, 320px);
    max-height: calc(100cqh - 48px);
    margin: auto;
    padding: clamp(10px, var(--board-width) / 24, 24px);
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow:
      0 0 0 1px color-mix(in srgb, var(--ink) 14%, transparent),
      0 12px 36px -8px #0007;
    text-align: center;
  }
  #title {
    font-size: clamp(16px, var(--board-width) / 15, 26px);
    font-weight: 800;
    line-height: 1.2;
    text-wrap: balance;
    word-break: auto-phrase;
  }
  #text {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 2px 10px;
  }
  .words:has(+ .figure) {
    width: 100%;
  }
  /* On a phone a result lies at the foot, so that the rest of the board stays in view. */
  @container box (width < 520px) or (height < 440px) {
    :is(.won, .over) .dialog {
      width: 100%;
      max-width: 400px;
      margin-bottom: -32px;
      box-shadow:
        0 0 0 1px color-mix(in srgb, var(--ink) 14%, transparent),
        0 -8px 20px -10px #0007;
    }
  }
  .figure {
    color: var(--accent);
    font-size: clamp(24px, 9cqmin, 46px);
    font-weight: 800;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .badge {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    padding: 3px 10px 3px 7px;
    border-radius: 99px;
    background: #ffd76a;
    color: #4a3000;
    font-size: 13px;
    font-weight: 700;
  }
  .badge svg {
    width: 14px;
    height: 14px;
    fill: currentColor;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-top: clamp(2px, 1.2cqmin, 10px);
  }
  .choices button {
    flex: auto;
    padding: 0 clamp(8px, 2.5cqmin, 16px);
  }
  .choices :first-child {
    background: var(--accent);
    color: var(--on-accent, light-dark(#fff, #08222a));
  }
  [data-done]::after {
    content: attr(data-done);
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes appear-late {
    from,
    55% {
      opacity: 0;
    }
  }
`;
