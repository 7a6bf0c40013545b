import { css } from 'lit';

export const tileStyles = css`
  .board {
    background: light-dark(#dcebfa, #1e2747);
    forced-color-adjust: none;
  }
  .board.in-play {
    touch-action: manipulation;
  }
  .backdrop,
  .cover,
  .tiles {
    position: absolute;
    inset: 0;
    z-index: 0;
    width: 100%;
    height: 100%;
    border-radius: var(--radius);
    stroke: none;
  }
  /* Through a property, as Dark Reader takes over a fill that is set inline. */
  .backdrop path {
    fill: var(--paint);
  }
  .tiles {
    pointer-events: none;
  }
  .tiles > div {
    position: absolute;
  }
  /* A host's colour covers the stage's own backdrop. */
  .cover {
    background: var(--arcade-board);
  }
  [part='tray'] {
    position: absolute;
    inset: 109.5cqw 2.5cqw 1.5cqw;
    border-radius: 3.5cqw;
    background: #6b4a30;
    box-shadow:
      inset 0 0.6cqw 1cqw #0005,
      0 0 0 0.6cqw #a87a4f;
  }
  .slot,
  .tile {
    position: absolute;
    top: 0;
    left: 0;
    width: var(--size);
    height: var(--size);
    border-radius: 18%;
  }
  .slot {
    background: #0003;
  }
  .tile {
    --edge: calc(var(--size) * 0.09);
    display: grid;
    place-items: center;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: calc(var(--size) * 0.08) var(--edge) calc(var(--size) * 0.16);
    contain: strict;
    background: #fffaf0;
    box-shadow:
      inset 0 calc(var(--edge) * -1) #e0c79a,
      0 0 0 1px #5a3d1c8c,
      0 var(--edge) var(--edge) #1b12084d;
    color: #33302b;
    pointer-events: auto;
    transition: translate 0.2s ease-out;
  }
  /* On its way to the tray, a tile must not catch a quick click that is meant for another. */
  .tile.tray {
    pointer-events: none;
  }
  .tile > * {
    width: 100%;
    height: 100%;
    object-fit: contain;
    font-size: calc(var(--size) * 0.22);
  }
  .tile span {
    height: auto;
    font-size: calc(var(--size) * 1.3 / (var(--letters) + 0.4));
    font-weight: 700;
    line-height: 1;
    overflow-wrap: anywhere;
    text-align: center;
  }
  .tile::after {
    content: '';
    position: absolute;
    inset: 0;
    background: #4d3418;
    opacity: 0;
    transition: opacity 0.2s;
  }
  .covered::after {
    opacity: 0.36;
  }
  .in-play :is(.free, .shelf) {
    cursor: pointer;
  }
  [part~='hinted'],
  [part~='cursor'] {
    z-index: 19999 !important;
    outline: 3px solid #12304a;
    box-shadow: 0 0 0 6px #fff;
  }
  [part~='hinted'] {
    box-shadow: 0 0 0 7px #ffd23f;
    animation: beckon 0.5s 3;
  }
  [part~='hinted']:not([part~='cursor']) {
    outline-color: #ffd23f;
  }
  @keyframes beckon {
    50% {
      scale: 1.12;
    }
  }
  .banner {
    position: absolute;
    top: 101cqw;
    left: 50%;
    width: max-content;
    max-width: 55cqw;
    padding: 1.5cqw 3cqw;
    border-radius: 4cqw;
    background: var(--paper);
    font-size: max(10px, 3.8cqw);
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
    translate: -50% -50%;
  }
  /* The tray shows why a game was lost, so a result must leave it in view. */
  .veil.over .dialog {
    margin-bottom: auto;
  }
  .skills {
    position: absolute;
    inset: auto 2.5cqw 19.5cqw;
    display: flex;
    justify-content: space-between;
    pointer-events: none;
    forced-color-adjust: auto;
  }
  .skills .tool {
    flex: 0 0 19cqw;
    gap: 1cqw;
    min-width: 0;
    min-height: min(44px, 15cqw);
    height: 11cqw;
    background: var(--paper);
    box-shadow: 0 1px 4px #0004;
    pointer-events: auto;
  }
  .skills svg {
    flex: 0 1 auto;
    width: max(22px, 6.5cqw);
    min-width: 0;
    height: auto;
  }
  .skills .count {
    position: static;
    font-size: max(11px, 3.4cqw);
  }
  .skills [part~='cursor'] {
    box-shadow: 0 0 0 6px #fff;
  }
  .skills .tool:disabled {
    opacity: 0.6;
  }
`;
