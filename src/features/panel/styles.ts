import { css } from 'lit';

export const panelStyles = css`
  /* The element contains its layout, so this covers the element and no more. */
  .veil:is(.help, .settings, .statistics) {
    position: fixed;
    z-index: 4;
    inset: 0;
    padding: 0;
    background: none;
  }
  /* The card may be smaller than the element, and the page around it is not ours to tint. */
  .card:has(.veil.help, .veil.settings, .veil.statistics) :is(.toolbar, .stage, .caption) {
    opacity: 0.4;
  }
  :is(.help, .settings, .statistics) > .dialog {
    display: flex;
    flex-direction: column;
    overflow: hidden;
    width: min(100%, 440px);
    max-width: none;
    max-height: 100%;
    padding: 12px;
  }
  /* It hangs from the top, so that no value moves from under a finger while options come and go. */
  .settings > .dialog {
    margin-top: 0;
  }
  :is(.help, .settings, .statistics) #title {
    font-size: 19px;
  }
  :is(.help, .settings, .statistics) #text {
    display: none;
  }
  .page {
    display: grid;
    flex: auto;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 8px;
    overflow: hidden auto;
    margin: 0 -6px;
    padding: 4px 6px;
    /* A shade at the foot says that there is more. A cover that scrolls along hides it at the end. */
    background:
      linear-gradient(#0000, var(--paper) 40%) bottom / 100% 60px no-repeat local,
      linear-gradient(#0000, color-mix(in srgb, var(--ink) 16%, transparent)) bottom / 100% 20px
        no-repeat;
    font-size: 13px;
    text-align: start;
    outline-offset: -2px;
    scrollbar-width: thin;
  }
  .page .art {
    stroke: none;
    font-family: var(--board-font);
    font-weight: 800;
    text-anchor: middle;
    direction: ltr;
    forced-color-adjust: none;
  }

  .page ol {
    display: grid;
    gap: 8px;
    margin: 0;
    padding: 0;
  }
  .page li,
  .controls {
    display: flex;
    align-items: center;
    gap: 10px;
    margin: 0;
  }
  .page li .art {
    width: clamp(80px, 29cqw, 130px);
    height: auto;
    border-radius: calc(var(--small-radius) * 0.8);
  }
  .controls {
    padding: 6px 10px;
    border-radius: var(--small-radius);
    background: var(--wash);
    font-weight: 600;
  }

  .label {
    width: fit-content;
    margin-bottom: 3px;
    color: var(--quiet);
    font-size: 12px;
    font-weight: 700;
  }
  .values {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .values[data-count='6'] > * {
    flex-basis: 30%;
  }
  .values button {
    position: relative;
    flex: 1;
    flex-direction: column;
    gap: 1px;
    padding: 4px 3px;
    font-size: 12px;
    line-height: 1.15;
    outline-offset: 0;
  }
  .values[data-count='2'] button {
    flex-direction: row;
    gap: 6px;
  }
  .values .art {
    width: 30px;
    height: 30px;
  }
  .values[data-count='6'] .art {
    height: 20px;
  }
  .values .art:has(+ .unseen) {
    width: 38px;
    height: 38px;
  }
  .values button[aria-pressed='true'] {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 14%, transparent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .values small {
    color: var(--quiet);
    font-size: 10px;
  }
  .waiting {
    width: 9px;
    height: 9px;
    border: 1px solid #7a4b00;
    border-radius: 50%;
    background: #ffb82e;
    forced-color-adjust: none;
  }
  .values .waiting {
    position: absolute;
    top: 3px;
    inset-inline-end: 3px;
  }
  .legend {
    display: flex;
    align-items: center;
    flex: none;
    flex-wrap: wrap;
    place-content: center;
    gap: 0 6px;
    margin: 0;
    color: var(--quiet);
    font-size: 12px;
    font-weight: 400;
  }
  .more {
    background: none;
    color: var(--quiet);
    font-size: 13px;
  }
  .more::after {
    content: '';
    width: 6px;
    height: 6px;
    border: solid;
    border-width: 0 2px 2px 0;
    transform: translateY(-2px) rotate(45deg);
  }
  .more[aria-expanded='true']::after {
    transform: translateY(2px) rotate(225deg);
  }
  @container box (width > 560px) and (height < 440px) {
    :is(.help, .settings, .statistics) > .dialog {
      width: min(100%, 720px);
    }
    .settings .page,
    .page ol {
      grid-template-columns: 1fr 1fr;
      column-gap: 16px;
    }
    .page li .art {
      width: 90px;
    }
    .more {
      grid-column: 1 / -1;
    }
  }
  @media (forced-colors: active) {
    .values button[aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
`;
