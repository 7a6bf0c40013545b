import { css } from 'lit';

/** The art of all that is in the water. A line has an edge of another colour, to show on any backdrop. */
export const pieceStyles = css`
  .water {
    /* In a small pool, lines thinner than a pixel would blur into one middling colour. */
    --stroke: max(var(--unit), 0.8px);
    --edge-colour: #062238bb;
    position: absolute;
    inset: 0;
    contain: strict;
    direction: ltr;
    font-weight: 800;
    line-height: 1;
    pointer-events: none;
    text-align: center;
    white-space: pre;
  }
  /* Behind a start screen it need not be laid out yet. */
  .play:has(.start) .water {
    display: none;
  }
  .piece {
    position: absolute;
    top: 0;
    left: 0;
    will-change: transform;
  }
  :is(.propeller, .cable, .dots, .line, .glow, .countdown)::before,
  .ball::before,
  .ball::after,
  .shape,
  .ball,
  .water svg {
    position: absolute;
  }
  /* It lies round its piece's point, and reaches that far from it. */
  .shape,
  .ball {
    inset: calc(var(--down, var(--reach)) * -1 * var(--unit)) calc(var(--reach) * -1 * var(--unit));
  }
  .water svg {
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    stroke: none;
  }

  /* Light falls at the edges only, so the digits keep the contrast of the plain colour. */
  .ball {
    --em: calc(var(--reach) * var(--unit));
    border-radius: 50%;
    background: radial-gradient(58% 58% at 45% 42%, #00142800 62%, #00142859) var(--fill);
    box-shadow:
      inset calc(var(--em) / 60) calc(var(--em) / 30) 0 #fff9,
      inset 0 0 0 calc(var(--em) / 20) #c8f6ff55;
    color: var(--on-fill);
  }
  .ball::before {
    content: '';
    inset: 9% 54% 72% 18%;
    border-radius: 76% 24%;
    background: #ffffff8c;
  }
  .mark {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
  }
  .combo::before,
  .countdown::after {
    content: attr(data-text);
    position: absolute;
    translate: -50% -50%;
  }
  .mark[data-text]::before {
    content: attr(data-text);
    font-size: calc(var(--text-size) * var(--em));
  }
  .water .ring {
    rotate: -90deg;
    stroke: #fff;
    stroke-width: 6.5;
  }
  .ring :last-child {
    stroke: #ff4d4d;
    stroke-width: 4;
  }
  .held .ring {
    stroke: var(--edge-colour);
    scale: 1.25;
  }
  .held .ring :last-child {
    stroke: #fff;
  }

  .propeller::before {
    content: '';
    inset: calc(-14 * var(--unit)) calc(-3 * var(--unit));
    border-radius: 50%;
    background: #e4572e;
  }
  .cable::before {
    content: '';
    inset: 0 calc(-1.75 * var(--unit)) calc(-30 * var(--unit));
    background: #35506b;
  }
  /* The claw. */
  .held .ball::after {
    content: '';
    inset: calc(-3.75 * var(--unit));
    border: calc(3.5 * var(--unit)) solid #0000;
    border-top-color: #35506b;
    border-radius: 50%;
  }
  /* The porthole's rim. */
  .seated .ball::after {
    content: '';
    z-index: -1;
    inset: -12%;
    border-radius: 50%;
    background: #35506b;
  }

  .aim {
    position: absolute;
    inset: 0;
    top: calc(112 * var(--unit));
    overflow: clip;
  }
  .dots {
    top: calc(-112 * var(--unit));
  }
  .dots::before {
    content: '';
    inset: calc(-1 * var(--height)) calc(-2.5 * var(--stroke)) 0;
    background: radial-gradient(
        calc(2.4 * var(--stroke)) calc(3.8 * var(--stroke)),
        #fff 52%,
        var(--edge-colour) 58% 90%,
        #0000
      )
      bottom / 100% calc(13 * var(--unit));
  }
  .landing .shape {
    border: calc(1.5 * var(--stroke)) solid #fffd;
    border-radius: 50%;
    background: #fff2;
    box-shadow:
      0 0 0 var(--stroke) #06223859,
      inset 0 0 0 var(--stroke) #06223859;
  }
  .line {
    --dash: #fff;
    --thickness: calc(2 * var(--stroke));
  }
  .line.alarm {
    --dash: #ff4d4d;
    --edge-colour: #fff;
    --thickness: calc(4.5 * var(--stroke));
  }
  .line::before {
    content: '';
    inset: calc(var(--thickness) / -2 - 1.25 * var(--stroke)) calc(-1 * var(--width));
    left: 0;
    background:
      linear-gradient(90deg, #0000 21%, var(--dash) 0 79%, #0000 0) 0 50% / calc(16 * var(--unit))
        var(--thickness) repeat-x,
      linear-gradient(90deg, #0000 13%, var(--edge-colour) 0 87%, #0000 0) 0 0 /
        calc(16 * var(--unit)) 100%;
  }
  .glow::before {
    content: '';
    inset: calc(-130 * var(--unit)) calc(-1 * var(--width)) 0 0;
    background: linear-gradient(#ff4d4d00, #ff4d4d88);
  }
  .countdown::before {
    content: '';
    inset: calc(-32 * var(--unit)) calc(-32 * var(--unit)) calc(-24 * var(--unit));
    background: #c81e1e;
    clip-path: polygon(45% 5%, 50% 2%, 55% 5%, 98% 88%, 98% 96%, 92% 100%, 8% 100%, 2% 96%, 2% 88%);
  }
  .countdown::after {
    top: calc(4 * var(--unit));
    color: #fff;
    font-size: calc(28 * var(--unit));
  }

  .dots,
  .landing,
  .glow,
  .wave,
  .bubbles,
  .combo {
    will-change: transform, opacity;
  }
  .bubbles .shape,
  .wave .shape {
    border: calc(1.2 * var(--stroke)) solid #fff;
    border-radius: 50%;
    background: #fff4;
    /* Just enough to show in pale water. */
    outline: var(--stroke) solid #0002;
  }
  .wave .shape {
    border-width: calc(3.5 * var(--stroke));
    background: none;
  }
  .combo::before {
    padding: 0.3em 0.6em;
    border-radius: 1em;
    background: #ffd76a;
    color: #4a3000;
    font-size: calc(19 * var(--unit));
    unicode-bidi: plaintext;
  }
`;
