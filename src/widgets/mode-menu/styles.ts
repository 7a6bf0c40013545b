import { css } from 'lit';

export const proportions = { shape: 0.72 };

export const menuStyles = css`
  .root {
    container: menu / size;
  }
  /* A game takes the menu's whole box, so that nothing shifts when one is chosen. */
  .game::slotted(*) {
    position: absolute !important;
    inset: 0 !important;
    width: 100%;
    height: 100%;
  }
  .sheet {
    display: contents;
  }
  .panel {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    max-width: 900px;
    margin: 0 auto;
    border-radius: calc(var(--radius) * 1.5);
    background: var(--paper);
  }
  .main {
    background: var(--accent);
    color: var(--on-accent, light-dark(#fff, #08222a));
  }
  .picture {
    stroke: none;
    font-family: var(--board-font);
    font-weight: 800;
    text-anchor: middle;
    forced-color-adjust: none;
  }

  .home {
    align-items: center;
    justify-content: safe center;
    overflow: hidden auto;
    padding: 12px;
    background: radial-gradient(
        90% 50% at 50% 22%,
        color-mix(in srgb, var(--accent) 15%, transparent),
        #0000
      )
      var(--paper);
    text-align: center;
  }
  .fan {
    --side: min(27cqw, 21cqh, 170px);
    display: flex;
    margin-bottom: 5cqh;
  }
  .fan > * {
    width: var(--side);
    height: var(--side);
    margin: 0 calc(var(--side) * -0.2);
    border: 3px solid var(--paper);
    border-radius: 22%;
    box-shadow: 0 8px 20px -8px #0008;
    rotate: -7deg;
  }
  .fan > :nth-child(even) {
    z-index: 1;
    rotate: 6deg;
    translate: 0 22%;
  }
  .name {
    margin-top: 2cqh;
    font-size: clamp(26px, 12cqmin, 64px);
    font-weight: 800;
    letter-spacing: -0.03em;
    line-height: 1.1;
  }
  .tagline,
  .note {
    color: var(--quiet);
  }
  .doors,
  .switches {
    display: flex;
    gap: 8px;
    width: min(100%, 280px);
    margin-top: 4cqh;
  }
  .doors {
    flex-direction: column;
  }
  .doors .main {
    height: clamp(44px, 9cqh, 56px);
    font-size: 18px;
  }
  .switches > * {
    flex: 1;
    flex-direction: column;
    gap: 2px;
    padding: 6px 0;
    background: none;
    color: var(--quiet);
    font-size: 12px;
  }
  /* Not the accent: a host's may be too light to read on the card. */
  .switches > [aria-checked='true'] {
    color: var(--ink);
  }

  @container menu (height < 400px) {
    .tagline {
      display: none;
    }
    .doors {
      flex-direction: row;
    }
    .doors > * {
      flex: auto;
    }
  }

  .header {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 12px 12px 6px;
    font-size: 20px;
    font-weight: 800;
  }
  .header button {
    width: 44px;
    padding: 0;
  }
  [dir='rtl'] .header svg {
    scale: -1 1;
  }
  .list,
  .prose {
    overflow: auto;
    margin: 0 6px 12px;
    padding: 4px 6px;
    border-radius: var(--radius);
    /* A shade at the foot says that there is more. A cover that scrolls along hides it at the end. */
    background:
      linear-gradient(#0000, var(--paper) 40%) bottom / 100% 60px no-repeat local,
      linear-gradient(#0000, color-mix(in srgb, var(--ink) 14%, transparent)) bottom / 100% 24px
        no-repeat;
    outline-offset: -2px;
    scrollbar-width: thin;
  }
  .list {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 290px), 1fr));
    gap: 8px;
  }
  .mode {
    display: grid;
    grid-template: 1fr auto / min(26cqw, 26cqh, 96px) minmax(0, 1fr);
    gap: 6px 10px;
    padding: 6px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--ink) 4%, transparent);
  }
  .cover {
    position: relative;
    display: flex;
    grid-row: span 2;
    align-self: center;
  }
  .inset {
    position: absolute;
    inset-inline-end: 3px;
    bottom: 3px;
    width: min(56%, 64px);
    height: auto;
    padding: 3px;
    border-radius: 20%;
    background: var(--paper);
    box-shadow: 0 0 0 1px #0005;
    stroke: none;
    font-weight: 800;
    text-anchor: middle;
    forced-color-adjust: none;
  }
  .mode .picture {
    /* Steps of the golden angle never come round to the same hue. */
    filter: hue-rotate(calc(var(--turn) * 137.5deg));
    width: 100%;
    height: auto;
    aspect-ratio: 1;
    border-radius: var(--small-radius);
  }
  .words {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 8px;
    padding-inline-end: 4px;
    font-size: 12px;
  }
  .words b {
    font-size: 16px;
    overflow-wrap: anywhere;
  }
  .best {
    font-weight: 700;
  }
  .note {
    width: 100%;
  }
  .today {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    order: 1;
    width: 100%;
    font-weight: 700;
  }
  .today span {
    display: flex;
    align-items: center;
    gap: 3px;
  }
  .today svg {
    width: 14px;
    height: 14px;
    stroke: light-dark(#1a7f45, #5fd38d);
    stroke-width: 3.5;
  }
  [part='streak'] svg {
    fill: #f0762b;
    stroke: none;
  }
  .actions {
    display: flex;
    gap: 6px;
  }
  .actions > * {
    flex: 1;
    padding: 0 4px;
    font-size: 13px;
    line-height: 1.1;
  }
  .asking {
    border-color: var(--accent);
  }
  .asking .note {
    color: var(--ink);
    font-weight: 600;
  }
  .busy .actions {
    opacity: 0.6;
  }
  @container menu (width > 520px) and (height > 440px) {
    .list {
      grid-template-columns: repeat(auto-fill, minmax(max(190px, 30%), 1fr));
      gap: 12px;
    }
    .mode {
      grid-template: auto 1fr auto / minmax(0, 1fr);
      gap: 8px;
      padding: 8px;
    }
    .cover {
      grid-row: auto;
    }
    .mode .picture {
      aspect-ratio: 1.6;
    }
    .words {
      align-content: start;
      padding: 0 4px;
      font-size: 13px;
    }
  }
  /* One or two games share the box, and their pictures take the room that is left. */
  @container menu (height > 500px) {
    .few {
      flex: 1;
      grid-auto-rows: minmax(min-content, 380px);
      place-content: safe center;
    }
    .few .mode {
      grid-template: minmax(72px, 1fr) auto auto / minmax(0, 1fr);
    }
    .few .cover {
      grid-row: auto;
      align-self: stretch;
    }
    .few .picture {
      position: absolute;
      height: 100%;
    }
  }
  @container menu (height > 500px) and (width > 520px) {
    .few {
      grid-template-columns: none;
      grid-auto-columns: minmax(0, 440px);
      grid-auto-flow: column;
    }
  }
  .prose {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 360px), 1fr));
    grid-auto-rows: max-content;
    gap: 0 24px;
  }
  .prose slot {
    display: block;
    grid-column: 1 / -1;
  }
  p {
    display: flow-root;
    max-width: 62ch;
    margin: 6px 0 16px;
    font-size: 14px;
    min-height: 62px;
    padding-inline-start: 72px;
    line-height: 1.45;
  }
  .prose p b {
    display: block;
    /* A name such as 2048 has no direction of its own. */
    unicode-bidi: isolate;
    font-size: 16px;
  }
  p .picture {
    float: inline-start;
    width: 60px;
    height: 60px;
    margin-top: 2px;
    margin-inline-start: -72px;
    border-radius: var(--small-radius);
  }
`;
