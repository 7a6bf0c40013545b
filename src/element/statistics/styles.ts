import { css } from 'lit';

export const sheetStyles = css`
  .summary,
  .sums {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    text-align: center;
  }
  .sums {
    grid-template-rows: auto 1fr;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 6px;
    margin: 0;
  }
  [part~='figure'] {
    display: flex;
    flex-direction: column-reverse;
    grid-column: span 2;
    justify-content: start;
    padding: 8px 4px;
    border: 1px solid transparent;
    border-radius: var(--small-radius);
    background: var(--wash);
    container-type: inline-size;
  }
  [part~='figure']:nth-child(n + 4) {
    grid-column: span 3;
  }
  dt,
  .summary .legend {
    display: block;
    color: var(--quiet);
    font-size: 12px;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  dd {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2px;
    margin: 0;
    font-size: clamp(13px, 22cqw, 24px);
    font-variant-numeric: tabular-nums;
    font-weight: 800;
    line-height: 30px;
  }
  [part~='figure']:nth-child(n + 4) dd {
    font-size: clamp(13px, 15cqw, 24px);
  }
  dd svg {
    width: 20px;
    fill: #f0762b;
    stroke: none;
  }

  [part='chart'],
  .empty {
    display: grid;
    grid-template-rows: auto 1fr;
    min-height: 104px;
  }
  [part='chart'] .legend {
    text-align: start;
  }
  .bars {
    display: flex;
    align-items: end;
    gap: 4px;
    margin-top: 22px;
  }
  .bars i {
    position: relative;
    display: flex;
    flex: 1;
    justify-content: center;
    min-width: 0;
    min-height: 4px;
    border-radius: 4px 4px 2px 2px;
    background: color-mix(in srgb, var(--accent) 50%, transparent);
  }
  .bars .highest {
    background: var(--accent);
  }
  .bars .none,
  .empty i {
    background: color-mix(in srgb, var(--ink) 10%, transparent);
  }
  .bars b {
    position: absolute;
    bottom: calc(100% + 2px);
    font-size: 12px;
    font-style: normal;
    white-space: nowrap;
  }
  .bars :first-child b {
    inset-inline-start: 0;
  }
  .bars :last-child b {
    inset-inline-end: 0;
  }
  .empty {
    grid-template-rows: auto auto;
    place-content: center;
    justify-items: center;
    gap: 8px;
    color: var(--quiet);
    font-size: 14px;
    text-wrap: balance;
  }
  .empty .bars {
    width: 150px;
    height: 48px;
    margin: 0;
  }

  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .turn {
    width: 44px;
    padding: 0;
    background: none;
  }
  .turn[aria-disabled='true'] {
    opacity: 0.25;
    cursor: default;
  }
  .turn:dir(rtl) svg {
    scale: -1 1;
  }
  [part='calendar'] table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  [part='calendar'] th {
    height: 22px;
    color: var(--quiet);
    font-size: 11px;
  }
  [part='calendar'] td {
    height: 40px;
    padding: 1px;
  }
  [part='calendar'] [part~='day'] {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    width: 100%;
    max-width: 44px;
    height: 38px;
    min-height: 0;
    margin: auto;
    padding: 0;
    border: 2px solid transparent;
    border-radius: var(--small-radius);
    color: inherit;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    font-weight: 500;
    outline-offset: 0;
  }
  [part='calendar'] .closed {
    color: var(--quiet);
    font-weight: 400;
  }
  [part='calendar'] :is([part~='played'], [part~='won']) {
    background: var(--accent);
    color: var(--on-accent, light-dark(#fff, #08222a));
    font-weight: 800;
  }
  [part='calendar'] [part~='late'] {
    border: 2px dashed var(--accent);
    font-weight: 800;
  }
  [part='calendar'] [part~='won']::after {
    content: '';
    position: absolute;
    top: -4px;
    inset-inline-end: -4px;
    width: 16px;
    height: 16px;
    background: #ffc531;
    clip-path: polygon(
      50% 0,
      66% 31%,
      100% 37%,
      75% 62%,
      81% 96%,
      50% 80%,
      19% 96%,
      25% 62%,
      0 37%,
      34% 31%
    );
  }
  [part='calendar'] [part~='today'] {
    font-weight: 800;
    text-decoration: underline 2px;
    text-underline-offset: 4px;
  }
  [part='calendar'] [aria-pressed='true'] {
    border: 2px solid var(--ink);
    box-shadow: inset 0 0 0 2px var(--paper);
  }
  .next {
    padding: 10px 8px;
    border-radius: var(--small-radius);
    background: var(--wash);
    font-size: 14px;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
  }
  @media (forced-colors: active) {
    .bars i {
      border: 1px solid;
    }
    [part='calendar'] [part~='day'] {
      border-color: Canvas;
    }
    [part='calendar'] :is([part~='played'], [part~='won'], [part~='won']::after) {
      forced-color-adjust: none;
    }
    [part='calendar'] :is([part~='late'], [aria-pressed='true']) {
      border-color: CanvasText;
    }
  }
`;
