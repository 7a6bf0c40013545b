import { css } from 'lit';

export const dialogStyles = css`
  .veil {
    position: absolute;
    z-index: 3;
    inset: 0 0 var(--below);
    /* A dialog that is taller than the board rises over the toolbar. */
    display: flex;
    flex-direction: column-reverse;
    padding: 6px;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--paper) 38%, transparent);
    animation: appear 0.2s backwards;
  }
  .veil.peeking {
    background: none;
    cursor: pointer;
  }
  .peeking .dialog {
    opacity: 0;
    pointer-events: none;
  }
  .peek {
    position: absolute;
    top: 0;
    inset-inline-end: 0;
    width: 44px;
    padding: 0;
    background: none;
    color: var(--quiet);
    outline-offset: -4px;
  }
  .dialog:has(.peek) #title {
    padding: 0 26px;
  }
  /* The last move is seen out before its result covers it. */
  .won,
  .over {
    background: none;
    animation: appear-late 0.6s;
  }
  .dialog {
    display: grid;
    gap: 6px;
    overflow: auto;
    position: relative;
    flex: none;
    min-width: min(100%, 190px);
    max-width: min(100%, 320px);
    max-height: calc(100cqh - var(--below) - 16px);
    margin: auto;
    padding: clamp(10px, var(--board-width) / 24, 24px);
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow:
      0 0 0 1px color-mix(in srgb, var(--ink) 14%, transparent),
      0 12px 36px -8px #0007;
    text-align: center;
  }
  #title {
    font-size: clamp(16px, var(--board-width) / 15, 26px);
    font-weight: 800;
    line-height: 1.2;
    text-wrap: balance;
    word-break: auto-phrase;
  }
  #text {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 2px 10px;
    text-wrap: balance;
  }
  .words:has(+ .figure) {
    width: 100%;
  }
  /* On a phone a result lies at the foot, so that the rest of the board stays in view. */
  @container box (width < 520px) or (height < 440px) {
    :is(.won, .over) .dialog {
      width: 100%;
      max-width: 400px;
      margin-bottom: calc(-1 * var(--below));
    }
  }
  /* A low box makes the card narrow, so a result takes the room beside it. */
  @container box (height < 440px) {
    .over {
      margin-inline: max(-56px, 50% - 50cqw + var(--beside) / 2);
    }
  }
  /* A result must not scroll for a score board's question. WebKit lets no query through a slot. */
  @container box (height < 380px) {
    .over {
      --name-label: none;
    }
  }
  @container box (height < 330px) {
    .over {
      --name-field: none;
    }
  }
  .figure {
    color: var(--accent);
    font-size: clamp(24px, 9cqmin, 46px);
    font-weight: 800;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .badge {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    padding: 3px 10px 3px 7px;
    border-radius: 99px;
    background: #ffd76a;
    color: #4a3000;
    font-size: 13px;
    font-weight: 700;
  }
  .badge svg {
    width: 14px;
    height: 14px;
    fill: currentColor;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-top: clamp(2px, 1.2cqmin, 10px);
  }
  .choices button {
    flex: auto;
    padding: 0 clamp(8px, 2.5cqmin, 16px);
  }
  .choices :first-child {
    background: var(--accent);
    color: var(--on-accent, light-dark(#fff, #08222a));
  }
  /* Presses that are still meant for the board are being passed over. */
  [data-guarded='held'] .choices {
    opacity: 0.5;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes appear-late {
    from,
    55% {
      opacity: 0;
    }
  }
`;
