import { css } from 'lit';

export const faceStyles = css`
  .face {
    display: grid;
    place-items: center;
    container-type: size;
  }
  .face > svg,
  .face > img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    object-fit: contain;
    forced-color-adjust: none;
  }
  .face > span {
    overflow: hidden;
    max-height: 100cqh;
    padding: 4cqh 0;
    font-size: calc(150cqw / (var(--letters) + 0.4));
    line-height: 1;
    overflow-wrap: anywhere;
    text-align: center;
  }
  .token {
    position: relative;
    font-family: var(--board-font);
    font-weight: 700;
  }
  .disc,
  .word {
    border-radius: 99px;
    background: var(--fill);
    box-shadow: inset 0 0 0 1px #0002;
    forced-color-adjust: none;
  }
  .disc > span {
    font-size: calc(124cqw / (var(--letters) + 0.4));
  }
  .disc > img {
    inset: 11%;
    width: 78%;
    height: 78%;
  }
  .word {
    overflow: hidden;
    max-width: 96px;
    padding: 0 7px;
    font-size: 11px;
    line-height: 20px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* The strip takes its room from the board, so that the element keeps its size. */
  .card.card:has(.strip) {
    --strip: clamp(28px, min(100cqw, 100cqh * var(--ratio)) / 12, 46px);
    --below: calc(var(--strip) + 34px);
  }
  /* A phone's toolbar keeps its width, and so its buttons their size. */
  @container box (height >= 440px) {
    .card:has(.strip) {
      min-width: min(100cqw, 320px);
    }
  }
  .card:has(.strip) .notice:not(:has(button)) {
    margin-bottom: calc(var(--strip) + 2px);
  }
  .strip {
    position: relative;
    display: flex;
    overflow: hidden;
    width: 100%;
    height: var(--strip);
    margin: 6px 0 -4px;
    padding: 0;
    border-radius: 99px;
    background: var(--wash);
    contain: size;
    list-style: none;
  }
  .strip li {
    position: relative;
    display: grid;
    flex: 1 0 18px;
    place-items: center;
  }
  .strip li:has(.word) {
    flex-basis: auto;
    padding: 0 2px;
  }
  .strip .face {
    width: min(92%, var(--strip) - 6px);
    aspect-ratio: 1;
  }
  .strip .token {
    scale: 0.86;
    transition: scale 0.3s cubic-bezier(0.3, 2.2, 0.6, 1);
  }
  .strip .reached .token,
  .strip .token:has(span) {
    scale: 1;
  }
  .strip li:not(.reached) :is(svg, img) {
    opacity: 0.75;
  }
  .strip .reached {
    background: light-dark(#ffd76a99, color-mix(in srgb, var(--accent) 30%, transparent));
  }
  .strip [aria-current] {
    border-start-end-radius: 99px;
    border-end-end-radius: 99px;
  }
  .play:has(.veil.help, .veil.settings) .strip {
    opacity: 0.4;
  }
  /* In a low, wide box the strip stands beside the board. */
  @container box (height < 440px) and (aspect-ratio > 1.6) {
    .card.card:has(.strip) {
      --below: 0px;
      --strip: 30px;
      --beside: clamp(152px, 100cqw - 100cqh * var(--ratio) - 48px, 202px);
      --board-width: min(100cqw - 60px - var(--beside), (100cqh - 12px) * var(--ratio));
    }
    .strip {
      flex-direction: column;
      grid-area: 1 / 2;
      width: var(--strip);
      height: 100%;
      margin: 0;
      margin-inline-start: 6px;
    }
    .strip .face {
      width: auto;
      height: min(92%, var(--strip) - 6px);
    }
    .strip [aria-current] {
      border-radius: 0 0 99px 99px;
    }
    .strip .word {
      max-width: 28px;
      padding: 0 2px;
      font-size: 9px;
      text-overflow: clip;
    }
  }
  @media (forced-colors: active) {
    .strip [aria-current] {
      outline: 2px solid Highlight;
      outline-offset: -2px;
    }
  }

  /* A result at the foot lies over the strip, so it has as much room as without one. */
  @container box (width < 520px) or ((height < 440px) and (aspect-ratio <= 1.6)) {
    .card:has(.strip) :is(.won, .over) .dialog {
      max-height: calc(100cqh - 26px);
    }
  }
  /* What the player came to, across from the button that puts a result aside. */
  .dialog > .token {
    position: absolute;
    top: 7px;
    inset-inline-start: 7px;
    width: clamp(32px, var(--board-width) / 9, 44px);
    aspect-ratio: 1;
  }
`;
