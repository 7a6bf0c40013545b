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
    --board-width: min(
      100cqw - 24px - var(--beside),
      (100cqh - 44px - var(--above)) * var(--ratio)
    );
    min-width: min(100cqw, 240px);
    padding: 12px 12px 0;
    border-radius: calc(var(--radius) * 1.5);
    background: var(--paper);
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
`;
