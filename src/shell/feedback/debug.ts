import { css } from 'lit';

export const debugStyles = css`
  .debug {
    flex: 1;
    overflow: auto;
    margin: 0;
    padding: 12px;
    background: var(--paper);
    font-size: 12px;
  }
`;
