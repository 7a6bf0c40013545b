import { css } from 'lit';

/** Fits a game's card to its box. `--ratio` is the board's width over its height. */
export const layoutStyles = css`
  .box {
    display: grid;
    flex: 2;
    place-content: center;
    container: box / size;
  }
  .card {
    --above: 54px;
    --beside: 0px;
    --below: 32px;
    --board-width: min(
      100cqw - 24px - var(--beside),
      (100cqh - 12px - var(--below) - var(--above)) * var(--ratio)
    );
    min-width: min(100cqw, 240px);
    padding: 12px 12px 0;
    border-radius: calc(var(--radius) * 1.5);
    background: var(--paper);
  }
  @container box (aspect-ratio > 1.1) {
    .card {
      --ratio: var(--wide-ratio);
    }
  }
  @container box (width < 520px) {
    .card {
      --above: 104px;
    }
  }
  @container box (height < 440px) and (aspect-ratio > 1.3) {
    .card {
      --above: 0px;
      --beside: 152px;
      display: flex;
    }
  }
  .card.bare {
    --above: 0px;
    --beside: 0px;
  }
  .play {
    position: relative;
    display: grid;
    justify-items: center;
  }
  .stage {
    position: relative;
    width: var(--board-width);
    aspect-ratio: var(--ratio);
  }
  .board {
    position: absolute;
    inset: 0;
    border-radius: var(--radius);
    container-type: size;
    font-family: var(--board-font);
    /* Left stays left in every language. */
    direction: ltr;
    -webkit-user-select: none;
    user-select: none;
  }
  .board.in-play {
    touch-action: pinch-zoom;
  }
  .caption {
    display: grid;
    place-items: center;
    align-content: center;
    width: 100%;
    height: 32px;
    contain: size;
    color: var(--quiet);
    font-size: clamp(11px, var(--board-width) / 26, 14px);
    line-height: 1.1;
    text-align: center;
    text-wrap: balance;
  }
  /* In a low, wide box the caption too stands beside the board, under the toolbar. */
  @container box (height < 440px) and (aspect-ratio > 1.6) {
    .card,
    .card.bare {
      --below: 0px;
      --beside: clamp(152px, 100cqw - 100cqh * var(--ratio) - 12px, 202px);
      display: flex;
      padding: 6px 12px;
    }
    .bare .play {
      margin-inline-start: var(--beside);
    }
    .stage,
    .caption {
      grid-area: 1 / 1;
    }
    .caption {
      place-self: end start;
      align-content: end;
      width: calc(var(--beside) - 12px);
      margin-inline-start: calc(-1 * var(--beside));
      font-size: 12px;
    }
  }
  .notice {
    position: absolute;
    z-index: 4;
    inset: auto 0 24px;
    display: grid;
    place-items: center;
    font-size: 11px;
    line-height: 14px;
    pointer-events: none;
  }
  .notice div {
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 0 8px;
    border-radius: var(--small-radius);
    background: var(--paper);
    outline: 1px solid color-mix(in srgb, var(--ink) 24%, transparent);
  }
  /* With a button it takes the caption's place, so that it hides no square. */
  .notice div:has(button) {
    width: 100%;
    height: 28px;
    margin-bottom: -22px;
    outline: none;
    box-sizing: border-box;
  }
  .notice button {
    flex: none;
    padding: 0 0 0 10px;
    background: none;
    color: var(--accent);
    font-size: 12px;
    pointer-events: auto;
  }
  /* A result's own buttons lie at the foot. */
  :is(.won, .over) ~ .notice,
  .root > .notice {
    inset: 2px 0 auto;
  }
`;
