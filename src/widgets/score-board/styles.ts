import { css } from 'lit';

export const boardStyles = css`
  .root {
    max-width: 640px;
    min-height: 136px;
  }
  table {
    width: 100%;
    border-spacing: 0 2px;
    font-variant-numeric: tabular-nums;
  }
  td {
    height: 44px;
    padding: 0 1.5cqw;
    white-space: nowrap;
  }
  tr:nth-child(odd) td {
    background: color-mix(in srgb, var(--ink) 4%, transparent);
  }
  tr.own td {
    background: color-mix(in srgb, var(--accent) 16%, transparent);
  }
  /* Ranks are left out above it. */
  .apart td {
    border-top: 2px dotted var(--quiet);
    border-start-start-radius: 0;
    border-start-end-radius: 0;
  }
  .periods {
    display: flex;
    gap: 4px;
    margin-bottom: 6px;
  }
  .periods button {
    flex: 1;
    padding: 0 4px;
    font-size: 13px;
    line-height: 1.1;
  }
  .periods [aria-pressed='true'] {
    border: 2px solid var(--accent);
    background: color-mix(in srgb, var(--accent) 14%, transparent);
  }
  .rank {
    border-start-start-radius: var(--small-radius);
    border-end-start-radius: var(--small-radius);
  }
  .rank span {
    display: grid;
    place-items: center;
    width: fit-content;
    min-width: 26px;
    margin: auto;
    height: 26px;
    border-radius: 50%;
    font-size: 13px;
    font-weight: 700;
  }
  :is([data-rank='1'], [data-rank='2'], [data-rank='3']) .rank span {
    background: #ffd76a;
    color: #3a2213;
  }
  [data-rank='2'] .rank span {
    background: #d3dbe0;
  }
  [data-rank='3'] .rank span {
    background: #efb586;
  }
  .name {
    width: 100%;
    max-width: 0;
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  td.score {
    /* Digits have no direction of their own. */
    unicode-bidi: isolate;
    font-weight: 800;
    text-align: end;
  }
  .mark svg {
    width: 16px;
    height: 16px;
    margin-inline-end: 3px;
    color: var(--quiet);
    vertical-align: -2px;
  }
  .date {
    color: var(--quiet);
    font-size: 12px;
    text-align: end;
  }
  /* The date gives way to the name. */
  @container (width < 340px) {
    td {
      font-size: 13px;
    }
    .date {
      min-width: 60px;
      font-size: 11px;
      line-height: 1.15;
      white-space: normal;
    }
  }
  .watch {
    padding: 0;
    min-width: var(--small-radius);
    border-start-end-radius: var(--small-radius);
    border-end-end-radius: var(--small-radius);
  }
  .watch button {
    width: clamp(28px, 14cqw, 44px);
    padding: 0;
    background: none;
    color: var(--accent);
  }
  .watch svg {
    fill: currentColor;
  }
  .notice {
    display: grid;
    justify-items: center;
    gap: 8px;
    padding: 20px 8px;
    color: var(--quiet);
    text-align: center;
  }
  .ask {
    margin-bottom: 10px;
  }
  .ask button {
    background: var(--accent);
    color: var(--on-accent, light-dark(#fff, #08222a));
  }
`;
