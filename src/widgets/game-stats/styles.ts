import { css } from 'lit';

export const widgetStyles = css`
  .root {
    max-width: 900px;
    /* As in arcade.css. */
    min-height: 330px;
  }
  .waiting :is([part='calendar'], .next) {
    visibility: hidden;
  }
  /* With the heading and the padding, these are the heights that arcade.css keeps for a daily. */
  #heading {
    line-height: 26px;
  }
  small {
    line-height: 1;
  }
  .daily {
    min-height: 634px;
  }
  /* Every month takes the room of one with six weeks. */
  [part='calendar'] {
    display: grid;
    grid-template-rows: auto 1fr;
    min-height: 322px;
  }
  [part='calendar'] table {
    height: 100%;
  }
  table:not(:has(tr:nth-of-type(7))) [part~='day'] {
    height: 44px;
  }
  @container sheet (width >= 560px) {
    .daily {
      min-height: 0;
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
      grid-template-rows: 1fr auto;
      column-gap: 24px;
    }
    .daily [part='calendar'] {
      grid-area: 1 / 2 / 3;
    }
  }
`;
