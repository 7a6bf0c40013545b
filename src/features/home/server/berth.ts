import { css, html } from 'lit';
import type { GameTypes } from '../../../core/rules.js';
import type { GameContext } from '../../../element/context.js';

/** Between the small board and the result under it, in pixels. */
const GAP = 8;

/** A board of this height, in pixels, leaves enough of its place above the card. */
const TALL = 430;

/** In a result, it says that the card has too much to tell to lie over the board. */
export const BERTH = html`<div class="berth"></div>`;

export const berthStyles = css`
  .berth {
    display: none;
  }
  @container box (height >= 440px) {
    .over .dialog:has(.berth) {
      width: 100%;
      max-width: 400px;
      margin-bottom: calc(-1 * var(--below));
    }
    .play:has(.berth) .board {
      z-index: 4;
      transform-origin: 0 0;
      transition: transform 0.3s;
    }
    /* The last move is seen out first. */
    .play:has(.veil:not(.peeking) .berth) .board {
      transform: var(--moored);
      transition-delay: 0.25s;
      pointer-events: none;
    }
    /* With no room above the card, the board lies in it, beside the score. */
    .over .dialog:has(.berth.open) {
      grid-template-columns: min(36%, 130px) minmax(0, 1fr);
      min-height: min(100% + var(--below), 340px);
      column-gap: 8px;
    }
    .dialog:has(.berth.open) > *,
    .dialog:has(.berth.open) ::slotted(*) {
      grid-column: 1 / -1;
    }
    .over .dialog > .berth.open {
      display: block;
      grid-area: 1 / 1 / span 3;
      min-height: 96px;
    }
    .dialog:has(.berth.open) > :is(#title, #text, .standing:has(~ .berth)) {
      grid-column: 2;
      align-self: center;
    }
    .over .dialog:has(.berth.open) #title {
      padding-inline: 0 22px;
    }
    .dialog:has(.berth.open) > .choices {
      align-self: end;
    }
    .dialog:has(.berth.open) > .token {
      display: none;
    }
  }
`;

/** Shrinks the final board to where a long result leaves it in view: above the card, or in its berth. */
export class Berth<T extends GameTypes> {
  #berth: HTMLElement | null = null;
  #sizes: ResizeObserver | undefined;

  /** To be called after each drawing. */
  updated({ surface, signal }: GameContext<T>): void {
    const stage = surface.parentElement!;
    const berth = signal.aborted ? null : stage.parentElement!.querySelector<HTMLElement>('.berth');
    if (berth === this.#berth) return;
    this.#berth = berth;
    this.#sizes?.disconnect();
    if (!berth) return;
    // An observer from another window than the element's raises errors on the page.
    const { ResizeObserver } = surface.ownerDocument.defaultView ?? window;
    this.#sizes = new ResizeObserver(() => {
      berth.classList.toggle('open', stage.offsetHeight < TALL);
      stage.style.setProperty('--moored', moor(stage, berth));
    });
    for (const box of [stage, berth, berth.parentElement!]) this.#sizes.observe(box);
  }
}

/** The board's transform. It goes by the layout, which a host's own transforms leave alone. */
function moor(stage: HTMLElement, berth: HTMLElement): string {
  const card = berth.parentElement!;
  const veil = card.parentElement!;
  const cardLeft = veil.offsetLeft + card.offsetLeft - stage.offsetLeft;
  const cardTop = veil.offsetTop + card.offsetTop - stage.offsetTop;
  const [left, top, width, height] = berth.offsetWidth
    ? [
        cardLeft + berth.offsetLeft,
        cardTop + berth.offsetTop,
        berth.offsetWidth,
        berth.offsetHeight,
      ]
    : [0, 0, stage.offsetWidth, Math.max(0, cardTop - GAP)];
  const scale = Math.min(width / stage.offsetWidth, height / stage.offsetHeight);
  const x = left + (width - scale * stage.offsetWidth) / 2;
  const y = top + (height - scale * stage.offsetHeight) / 2;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}
