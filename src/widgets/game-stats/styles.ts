import { css } from 'lit';

export const widgetStyles = css`
  .root {
    position: relative;
    box-sizing: border-box;
    width: 480px;
    min-width: min(100%, 900px);
    max-width: 100%;
    /* As in arcade.css. */
    min-height: 330px;
    margin: 0 auto;
    padding: 12px;
    border-radius: calc(var(--radius) * 1.5);
    background: var(--paper);
    container: sheet / inline-size;
  }
  #heading {
    margin: 4px 4px 10px;
    font-size: 20px;
    font-weight: 800;
  }
  small {
    margin-inline-start: 4px;
    color: var(--quiet);
    font-size: 14px;
    font-weight: 600;
  }
  .waiting :is([part='calendar'], .next) {
    visibility: hidden;
  }
  @container sheet (width >= 560px) {
    .daily {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
      grid-template-rows: 1fr auto;
      column-gap: 24px;
    }
    .daily [part='calendar'] {
      grid-area: 1 / 2 / 3;
    }
  }
`;
