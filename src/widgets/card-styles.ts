import { css } from 'lit';

/** The card that a score board and the statistics are each drawn on. */
export const widgetCardStyles = css`
  .root {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    box-sizing: border-box;
    width: 100%;
    margin: 0 auto;
    padding: 12px;
    border-radius: calc(var(--radius) * 1.5);
    background: var(--paper);
  }
  /* The card asks for 480 px and can do with none. A width would keep a flex item round it from shrinking. */
  .root > div {
    container: sheet / inline-size;
    contain-intrinsic-inline-size: 456px;
  }
  #heading {
    margin: 4px 4px 8px;
    font-size: 20px;
    font-weight: 800;
  }
  small {
    margin-inline-start: 4px;
    color: var(--quiet);
    font-size: 14px;
    font-weight: 600;
  }
`;
