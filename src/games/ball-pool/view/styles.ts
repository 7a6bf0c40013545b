import { css } from 'lit';
import { pieceStyles } from './piece-styles.js';

export const poolStyles = css`
  .board.in-play {
    cursor: pointer;
    -webkit-touch-callout: none;
  }
  .tank {
    --water: var(--arcade-board, light-dark(#2f9fc4, #14608a));
    position: absolute;
    inset: 0;
    border-radius: var(--radius) var(--radius) min(var(--radius), 4cqw) min(var(--radius), 4cqw);
    /* A host's colour keeps its hue from top to bottom. Unset without one. */
    --shallow: color-mix(in oklab, var(--arcade-board), #fff 24%);
    --deep: oklch(from var(--arcade-board) calc(l * 0.86) calc(c * 1.1 + min(c, 0.03)) h);
    --bed: color-mix(in oklab, var(--deep) 40%, #0001);
    background:
      radial-gradient(90% 26% at 30% 0, #fff6, #fff0),
      radial-gradient(42% 9% at 16% 100%, var(--bed, #02203a38) 98%, #0000),
      radial-gradient(55% 15% at 84% 102%, var(--bed, #02203a2b) 98%, #0000),
      linear-gradient(
        var(--shallow, color-mix(in oklab, var(--water), #b8fff0 38%)),
        var(--water) 34%,
        var(--deep, color-mix(in oklab, var(--water), #04204a 58%))
      );
    forced-color-adjust: none;
    will-change: transform;
  }
  /* Shafts of light from above. */
  .tank::before {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: conic-gradient(
      from 140deg at 22% -32%,
      #fff0 6deg,
      #fff2 9deg 12deg,
      #fff0 15deg 20deg,
      #ffffff1c 23deg,
      #fff0 27deg 31deg,
      #fff2 34deg 38deg,
      #fff0 42deg 47deg,
      #ffffff1c 50deg,
      #fff0 54deg
    );
    mask: linear-gradient(#000, #0000 82%);
  }
  ${pieceStyles}
  /* On a phone a result lies over the water and leaves the pile in view, unless the pile has reached the line. */
  @container box (width < 520px) or (height < 440px) {
    .play:not(:has(.alarm, .berth, .notice div)) .over::before {
      content: '';
      flex: 1;
    }
  }
  /* It takes the room on the far side before any of the toolbar's. */
  @container box (height < 440px) and (aspect-ratio > 1.3) {
    .veil.over:not(:has(.berth)) {
      --room: calc(50% - 50cqw + var(--beside) / 2);
      --far: max(-106px, var(--room));
      margin-inline: clamp(max(-56px, var(--room)), 100% - var(--far) - 280px, -6px) var(--far);
    }
  }
  [part~='shake'] {
    background: linear-gradient(
        90deg,
        color-mix(in srgb, var(--accent) 55%, transparent) var(--recharged, 0%),
        #0000 0
      )
      border-box var(--wash);
  }
`;
