import { css } from 'lit';

export const startStyles = css`
  /* Nobody is to study the deal before the clock runs, by eye or by ear. */
  .play:has(.start, .barred) .stage {
    opacity: 0;
  }
  :is(.start, .barred) ~ .unseen:not([role]) {
    display: none;
  }
  .play:has(.start, .barred) .caption {
    visibility: hidden;
  }

  /* A poster in the board's place: the words at its foot, and the picture in all the room that they leave. */
  .veil:is(.start, .barred) {
    --foot: 12px;
    bottom: var(--foot);
    padding: 0;
    background: none;
    animation: none;
  }
  .card:has(.strip) .veil:is(.start, .barred) {
    --foot: var(--below);
  }
  .play:has(.board:focus-visible) .veil:is(.start, .barred) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  :is(.start, .barred) > .dialog {
    width: 100%;
    max-width: none;
    max-height: calc(100cqh - 24px);
    margin: 0;
    padding: clamp(10px, var(--board-width) / 28, 22px) max(12px, 50% - 190px);
    border-radius: var(--radius);
    box-shadow: 0 0 0 1px color-mix(in srgb, var(--ink) 14%, transparent);
  }
  .poster {
    flex: 1 1 0;
    width: 100%;
    min-height: 0;
    /* It runs on under the corners of the words. */
    margin-bottom: calc(-1 * var(--radius));
    border-radius: var(--radius) var(--radius) 0 0;
    background: color-mix(in srgb, var(--accent) 22%, var(--paper));
    stroke: none;
    font-family: var(--board-font);
    font-weight: 800;
    text-anchor: middle;
    direction: ltr;
    forced-color-adjust: none;
  }
  .poster > g {
    animation: appear 0.2s;
  }
  :is(.start, .barred) .words {
    font-size: 14px;
  }
  .start .choices button {
    font-size: 17px;
  }
  /* However much the host has put above it, Start stays in view. */
  .start .choices {
    position: sticky;
    bottom: 0;
  }
  /* Words that outgrow the board's place rise over the toolbar, and hide each row that they reach whole. */
  @container box (height >= 440px) or (aspect-ratio <= 1.3) {
    .veil:is(.start, .barred) {
      --place: calc(var(--board-width) / var(--ratio) + var(--below) - var(--foot));
      top: auto;
      min-height: calc(100% - var(--foot));
    }
    .veil:is(.start, .barred)::before {
      --row: 58px;
      content: '';
      position: absolute;
      z-index: -1;
      inset: auto 0 var(--place);
      height: min(var(--above), round(up, 100% - var(--place) - 6px, var(--row)));
      background: var(--paper);
    }
    .poster {
      height: 0;
      min-height: var(--radius);
    }
  }
  /* A low box makes the board narrow, so the poster takes all the width. What is left for the picture may have any shape, so it is fitted in whole. */
  @container box (height < 440px) and (aspect-ratio > 1.3) {
    .card:has(.start, .barred) {
      width: min(100cqw, 900px);
    }
    .play:has(.start, .barred) {
      flex: 1;
    }
    .card .play .veil:is(.start, .barred) {
      bottom: min(var(--below), 12px);
      align-items: center;
      justify-content: center;
    }
    .card:has(.start, .barred) .strip {
      visibility: hidden;
    }
    :is(.start, .barred) > .dialog {
      max-height: 100%;
      padding-block: 10px;
      box-shadow: none;
    }
    .poster {
      width: auto;
      max-width: 100%;
      aspect-ratio: 1.6;
      margin: 0;
      border-radius: var(--radius);
    }
  }
  @container box (height < 440px) and (aspect-ratio > 2.4) {
    .card .play .veil:is(.start, .barred) {
      flex-direction: row-reverse;
    }
    :is(.start, .barred) > .dialog {
      width: 380px;
      max-width: 100%;
      padding-inline: 16px;
    }
    .poster {
      min-width: 0;
      max-width: calc(1.6 * (100cqh - 24px));
      height: auto;
    }
  }
  /* Where even that is too little, it takes the toolbar's place too. */
  @container box (height < 440px) and (aspect-ratio > 1.3) and (width < 560px) {
    .card .play .veil:is(.start, .barred) {
      position: fixed;
      inset: 8px;
    }
    .card:has(.start, .barred) .toolbar {
      visibility: hidden;
    }
  }
`;
