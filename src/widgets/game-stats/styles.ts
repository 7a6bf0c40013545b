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
