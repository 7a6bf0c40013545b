import { html, nothing } from 'lit';
import type { Text } from '../../element/text.js';
import type { Scores } from './scores.js';
import type { BoardKey } from './strings.js';

const KEYS = { day: 'periodDay', week: 'periodWeek', all: 'periodAll' } as const;

/** A button for each list that a server's board has, if it has several. */
export function renderPeriods(text: Text<BoardKey>, scores: Scores): unknown {
  const { periods, shownPeriod: shown } = scores;
  if (periods.length < 2 || scores.day) return nothing;
  const inOrder = (['day', 'week', 'all'] as const).filter((period) => periods.includes(period));
  return html`<div class="periods">
    ${inOrder.map(
      (period) =>
        html`<button
          type="button"
          part="button period"
          value=${period}
          aria-pressed=${period === shown}
          @click=${() => scores.showPeriod(period)}
        >
          ${text(KEYS[period])}
        </button>`,
    )}
  </div>`;
}
