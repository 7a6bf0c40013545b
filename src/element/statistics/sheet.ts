import { html, nothing, type TemplateResult } from 'lit';
import { now } from '../../core/seed.js';
import { countdownText } from '../day-text.js';
import { figureText } from '../figure-text.js';
import { icon } from '../frame/icon.js';
import { FLAME_ICON } from '../streak-icon.js';
import { Calendar, type CalendarView } from './calendar.js';
import { renderChart, renderEmptyChart } from './chart.js';

/** A game's statistics as they are drawn, in `<game-stats>` and in a daily's own panel. */
export class StatisticsSheet {
  readonly #calendar: Calendar;

  constructor(redraw: () => Promise<unknown>) {
    this.#calendar = new Calendar(redraw);
  }

  /** `absence` says why there are no figures yet. */
  render(view: CalendarView, absence?: 'loading' | 'statsFailed'): TemplateResult {
    const { text, statistics } = view;
    const { stats, results, daily, nextDayAt, isLastGame, rankBy } = statistics;
    const figure = (part: string, key: string, value: number, mark?: unknown): TemplateResult =>
      html`<div part="figure ${part}">
        <dt>${text(key)}</dt>
        <dd translate="no">
          ${mark}${absence ? '–' : figureText(text, part === 'best' ? rankBy : 'score', value)}
        </dd>
      </div>`;
    const countdown = absence ? '\u00a0' : countdownText(text, nextDayAt - now());
    return html`<div class="summary ${daily ? 'daily' : ''}">
      <div class="sums">
        <dl>
          ${figure('played', 'statPlayed', stats.played)}${figure('won', 'statWon', stats.won)}
          ${figure('best', 'statBest', stats.best)}
          ${figure('streak', 'statStreak', stats.streak, stats.streak ? icon(FLAME_ICON) : nothing)}
          ${figure('longest-streak', 'statLongestStreak', stats.longestStreak)}
        </dl>
        ${results.length > 0 ? renderChart(text, results, rankBy) : renderEmptyChart(text(absence ?? 'noStatistics'))}
      </div>
      ${daily ? this.#calendar.render(view) : nothing}
      ${daily && !isLastGame ? html`<div class="next" part="countdown" role="timer">${countdown}</div>` : nothing}
    </div>`;
  }
}
