import { css } from 'lit';

export const standingStyles = css`
  .title:has([part='day'], [part='opponent']) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    white-space: nowrap;
  }
  .title:has([part='day'], [part='opponent']) > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  /* Arabic and Hindi reach past the line. */
  .title:has([part='day'], [part='opponent']) slot {
    margin: -4px 0;
    padding: 4px 0;
  }
  .long .title:has([part='day'], [part='opponent']) slot {
    display: -webkit-box;
    margin: 0;
    padding: 0;
    font-size: 13px;
    white-space: normal;
    -webkit-line-clamp: 2;
  }
  .title :is([part='day'], [part='opponent']) {
    color: var(--quiet);
    font-size: 12px;
    font-weight: 600;
    letter-spacing: 0;
    line-height: 18px;
  }
  .standing {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 14px;
    color: var(--quiet);
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
  .standing [part='streak'] {
    display: flex;
    align-items: center;
    gap: 3px;
    color: var(--ink);
  }
  .standing [part='barred'] {
    color: var(--ink);
  }
  /* That the server is away comes first, and what follows from it is said quietly. */
  .over .standing:has(~ .choices [part~='retry']) > :not(:has([part='barred'])) {
    order: 1;
    font-weight: 400;
  }
  /* One Try again is enough: what did not load is fetched again by itself. */
  .veil:has([part~='retry']) ~ .notice div:has(button) {
    display: none;
  }
  .standing svg {
    width: 16px;
    height: 16px;
    fill: #f0762b;
    stroke: none;
  }
  .choices:not(:has(button)) {
    display: none;
  }
`;
