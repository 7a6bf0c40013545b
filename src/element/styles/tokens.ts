import { css } from 'lit';
import { oneOf } from '../../core/option.js';

/** The value is the class of `.root`. */
export const themeOption = oneOf(['auto', 'light', 'dark']);

/** The colours, type and buttons that every element shares. They apply inside `.root`. */
export const tokenStyles = css`
  :host {
    display: block;
    min-width: 0;
    max-width: 100%;
    /* Without this, the game would lie over the whole page. No reset may take it away. */
    contain: layout !important;
    white-space: normal;
  }
  :host([hidden]) {
    display: none;
  }
  .root {
    /* Text styles would otherwise leak in from the page. Only its font is wanted. */
    all: initial;
    display: block;
    visibility: inherit;
    pointer-events: inherit;
    direction: ltr;
    color-scheme: light dark;
    /* Pieces are told apart by their backgrounds, which a printer would leave out. */
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
    color: var(--ink);
    font-family: var(--arcade-font);
    font-size: 15px;
    line-height: 1.3;
    -webkit-tap-highlight-color: transparent;

    --paper: var(--arcade-background, light-dark(#fdfaf4, #151c25));
    --ink: var(--arcade-text, light-dark(#33302b, #edf0f2));
    --accent: var(--arcade-accent, light-dark(#0b6e83, #63cfdb));
    /* Black or white, whichever reads better; unset while the accent is our own. */
    --on-accent: lch(from var(--arcade-accent) calc((49.44 - l) * 999) 0 0);
    --quiet: color-mix(in srgb, var(--ink) 76%, transparent);
    --wash: color-mix(in srgb, var(--ink) 7%, transparent);
    --radius: var(--arcade-radius, 14px);
    --small-radius: calc(var(--radius) * 0.75);
    --board-font: var(--arcade-font, ui-rounded, system-ui, sans-serif);
  }
  .root.light {
    /* A browser's automatic dark theme would turn the white discs black. */
    color-scheme: only light;
  }
  /* Dark Reader, known by the sheets that it puts in, gets our dark theme in place of its own. */
  .root.dark,
  .darkreader ~ * .root {
    color-scheme: dark;
  }
  .root [data-darkreader-inline-fill] {
    fill: revert-layer !important;
  }
  .root [data-darkreader-inline-stroke] {
    stroke: revert-layer !important;
  }
  .root * {
    box-sizing: border-box;
    /* A host's own texts may run from right to left. */
    unicode-bidi: plaintext;
  }
  .root :lang(ko) {
    word-break: keep-all;
  }
  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 44px;
    padding: 0 16px;
    border: 1px solid transparent;
    border-radius: var(--small-radius);
    background: var(--wash);
    color: inherit;
    font: inherit;
    font-size: 14px;
    font-weight: 600;
    cursor: pointer;
    touch-action: manipulation;
    transition: scale 0.1s;
  }
  button:disabled {
    opacity: 0.4;
    cursor: default;
  }
  button:enabled:active {
    scale: 0.96;
  }
  @media (hover: hover) {
    button:enabled:hover {
      box-shadow: inset 0 0 0 99px var(--wash);
    }
  }
  :focus-visible,
  [data-steered] {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  svg {
    flex: none;
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .unseen {
    position: absolute;
    overflow: hidden;
    width: 1px;
    height: 1px;
    clip-path: inset(50%);
  }
  @media (prefers-reduced-motion) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;
