import { css } from '../../../kit/element.js';

/** `--side` is the grid's, and the keypad has the rest of the board: below it, or beside it in a wide box. */
export const styles = css`
  .board {
    border-radius: min(var(--radius), 6px);
  }
  .board.in-play {
    touch-action: manipulation;
  }
  .puzzle {
    --side: 100cqmin;
    --rule: color-mix(in srgb, var(--ink) 22%, transparent);
    --bad: light-dark(#b3261e, #ff9d94);
    display: grid;
    grid-template: var(--side) minmax(0, 1fr) / minmax(0, 1fr);
    gap: 3cqmin;
    height: 100%;
    font-size: 6.6cqmin;
  }
  .grid {
    display: grid;
    grid-template: repeat(9, 1fr) / repeat(9, 1fr);
    overflow: hidden;
    border: 2px solid var(--quiet);
    border-radius: min(var(--radius), 1.5cqmin);
    background: var(--arcade-board, light-dark(#fff, #1c2530));
    cursor: pointer;
  }
  .grid > * {
    position: relative;
    display: grid;
    grid-template: repeat(3, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr));
    place-items: center;
    padding: 0.6cqmin;
    border: solid var(--rule);
    border-width: 1px 0 0 1px;
    background: color-mix(in srgb, var(--accent) var(--tint, 0%), transparent);
    color: var(--accent);
    line-height: 0;
  }
  .grid > :nth-child(3n + 1) {
    border-left: 2px solid var(--quiet);
  }
  .grid > :is(:nth-child(n + 28):nth-child(-n + 36), :nth-child(n + 55):nth-child(-n + 63)) {
    border-top: 2px solid var(--quiet);
  }
  .grid > :nth-child(9n + 1) {
    border-left: 0;
  }
  .grid > :nth-child(-n + 9) {
    border-top: 0;
  }
  .grid b {
    grid-area: 2 / 2;
    font-weight: 500;
  }
  .grid i {
    color: var(--quiet);
    font-size: 3.1cqmin;
    font-style: normal;
  }
  .grid .twin {
    color: var(--accent);
    font-weight: 900;
  }
  [part~='given'] b {
    color: var(--ink);
    font-weight: 700;
  }
  [part~='lit'] {
    --tint: 7%;
  }
  [part~='twin'],
  [part~='chosen'] {
    --tint: 17%;
  }
  [part~='chosen'] {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  .pencil [part~='chosen'] {
    outline-style: dashed;
  }
  .grid [part~='conflict'] b {
    color: var(--bad);
  }
  /* A folded corner, for whoever does not see the colour. */
  [part~='conflict']::after {
    content: '';
    position: absolute;
    inset: 0 0 auto auto;
    border: 1.7cqmin solid var(--bad);
    clip-path: polygon(0 0, 100% 0, 100% 100%);
  }
  .covered .grid > * > *,
  .covered ::after {
    visibility: hidden;
  }
  .puzzle .keypad > div {
    display: grid;
    grid: 1fr 1fr / repeat(6, 1fr);
  }
  [part~='special'] {
    grid-area: 1 / 6;
  }
  [part~='erase'] {
    grid-column: span 2;
  }
  .puzzle [part~='used'] {
    border: 1px dashed var(--rule);
    background: none;
    color: var(--quiet);
    font-weight: 400;
  }
  @container (aspect-ratio > 1) {
    .puzzle {
      grid-template: minmax(0, 1fr) / var(--side) minmax(0, 1fr);
    }
    .puzzle .keypad {
      margin-block: 18cqmin;
    }
    .puzzle .keypad > div {
      grid: repeat(4, 1fr) / repeat(3, 1fr);
    }
    [part~='special'] {
      grid-area: 4 / 1;
    }
  }
`;
