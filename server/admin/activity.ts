import { html, svg, type TemplateResult } from 'lit';
import { addDays, utcStartOf, type Day } from '../../src/core/days.js';
import type { Activity } from '../src/routes/admin-boards.js';

const DAYS_DRAWN = 30;

export const count = (value: number): string => value.toLocaleString('en');

const dates = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });
const shortDate = (day: Day): string => dates.format(utcStartOf(day));

export function activityOn(days: Activity[], day: Day): Activity {
  return days.find((one) => one.day === day) ?? { day, plays: 0, finishes: 0 };
}

function chart(days: Activity[], today: Day): TemplateResult {
  const drawn = Array.from({ length: DAYS_DRAWN }, (_, index) =>
    activityOn(days, addDays(today, index + 1 - DAYS_DRAWN)),
  );
  const most = Math.max(1, ...drawn.map(({ plays }) => plays));
  const bar = (kind: string, index: number, value: number): TemplateResult =>
    svg`<rect class=${kind} x=${index + 0.12} width="0.76" y=${most - value} height=${value} />`;
  return html`<div aria-hidden="true">
    <p class="axis">${count(most)}</p>
    <svg class="chart" viewBox="0 0 ${DAYS_DRAWN} ${most}" preserveAspectRatio="none">
      ${drawn.map(
        ({ day, plays, finishes }, index) => svg`<g>
          <title>${shortDate(day)}: ${count(plays)} played, ${count(finishes)} finished</title>
          ${bar('plays', index, plays)}${bar('finishes', index, finishes)}
        </g>`,
      )}
    </svg>
    <p class="axis"><span>${shortDate(drawn[0].day)}</span><span>Today</span></p>
  </div>`;
}

export function activity(days: Activity[], today: Day): TemplateResult {
  return html`<section class="card" id="activity">
    <div class="bar">
      <h2>By day</h2>
      <p class="legend"><i class="plays"></i> Plays <i class="finishes"></i> Finishes</p>
    </div>
    ${chart(days, today)}
    <details>
      <summary>The numbers</summary>
      <table>
        <thead>
          <tr>
            <th>Day</th>
            <th class="number">Plays</th>
            <th class="number">Finishes</th>
          </tr>
        </thead>
        <tbody>
          ${days.map(
            ({ day, plays, finishes }) =>
              html`<tr>
                <td>${day}</td>
                <td class="number">${count(plays)}</td>
                <td class="number">${count(finishes)}</td>
              </tr>`,
          )}
        </tbody>
      </table>
    </details>
  </section>`;
}
