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
      transform: var(--moored);
      transform-origin: 0 0;
      /* The last move is seen out first. */
      transition: transform 0.3s var(--delay, 0.25s);
      pointer-events: none;
    }
    /* With no room above the card, the board lies in it, beside the score. */
    .over .dialog.has-berth {
      grid-template-columns: min(36%, 130px) minmax(0, 1fr);
      min-height: min(100% + var(--below), 340px);
      column-gap: 8px;
    }
    .dialog.has-berth > * {
      grid-column: 1 / -1;
    }
    /* A menu's button, or a page's reset, unsets all that is not important. */
    .dialog.has-berth ::slotted(*) {
      grid-column: 1 / -1 !important;
    }
    .over .has-berth > .berth {
      display: block;
      grid-area: 1 / 1 / span 3;
      min-height: 96px;
    }
    .dialog.has-berth > :is(#title, #text, .standing:has(~ .berth)) {
      grid-column: 2;
      align-self: center;
    }
    /* Whole sentences on a server that is away need the card's width. */
    .over .has-berth:has([part~='retry']) > .berth {
      grid-row-end: span 2;
    }
    .dialog.has-berth:has([part~='retry']) > #text ~ .standing {
      grid-column: 1 / -1;
    }
    .over .dialog.has-berth #title {
      padding-inline: 0 22px;
    }
    .dialog.has-berth > .choices {
      align-self: end;
    }
    .dialog.has-berth > .token {
      display: none;
    }
  }
`;

/** Shrinks the final board to where a long result leaves it in view: above the card, or in its berth. */
export class Berth<T extends GameTypes> {
  #berth: HTMLElement | null = null;
  #release: (() => void) | undefined;

  /** To be called after each drawing. */
  updated({ surface, signal }: GameContext<T>): void {
    const stage = surface.parentElement!;
    const berth = signal.aborted ? null : stage.parentElement!.querySelector<HTMLElement>('.berth');
    if (berth === this.#berth) return;
    this.#berth = berth;
    this.#release?.();
    this.#release = berth ? keepMoored(stage, berth) : undefined;
  }
}

/** Gives the way to stop. Classes carry the state, as WebKit misses changes deep inside a `:has()`. */
function keepMoored(stage: HTMLElement, berth: HTMLElement): () => void {
  const card = berth.parentElement!;
  const veil = card.parentElement!;
  function place(): void {
    card.classList.toggle('has-berth', stage.offsetHeight < TALL);
    stage.style.cssText = veil.matches('.peeking')
      ? '--delay:0s'
      : `--moored:${moor(stage, berth)}`;
  }
  // An observer from another window than the element's raises errors on the page.
  const { ResizeObserver } = stage.ownerDocument.defaultView ?? window;
  const sizes = new ResizeObserver(place);
  for (const box of [stage, berth, card]) sizes.observe(box);
  const peeks = new MutationObserver(place);
  peeks.observe(veil, { attributeFilter: ['class'] });
  return () => {
    sizes.disconnect();
    peeks.disconnect();
    card.classList.remove('has-berth');
    stage.style.cssText = '';
  };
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
