import { html, nothing, type TemplateResult } from 'lit';
import { addDays, daysBetween, weekdayOf, type Day } from '../../core/days.js';
import type { DayStats } from '../../core/stats.js';
import { dailyName, dateText } from '../day-text.js';
import { figureWords } from '../figure-text.js';
import { icon } from '../frame/icon.js';
import type { Text } from '../text.js';
import type { Statistics } from '../../runtime/registry.js';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** The earliest day that an archive without `first-day` offers. */
const EARLIEST = '2000-01-01';

const firstOfMonth = (day: Day): Day => `${day.slice(0, 8)}01`;
const nextMonth = (day: Day): Day => firstOfMonth(addDays(firstOfMonth(day), 31));

/** From 1 for Monday, which it also is where a browser cannot say. */
function firstWeekday(tag: string): number {
  const locale = new Intl.Locale(tag) as Intl.Locale & { getWeekInfo?(): { firstDay: number } };
  return locale.getWeekInfo?.().firstDay ?? 1;
}

function kindOf(played: DayStats | undefined): 'won' | 'played' | 'late' | '' {
  if (!played) return '';
  return played.ranked ? (played.won ? 'won' : 'played') : 'late';
}

const DAY_KEYS = { won: 'dayWon', played: 'dayPlayed', late: 'dayLate' };

export interface CalendarView {
  text: Text;
  statistics: Statistics;
  /** Opens a day's game. Without it, the days are no buttons. */
  open?(day: Day): void;
}

/** A month of a daily, with the days that were played. Its days are one stop for Tab, and arrows move among them. */
export class Calendar {
  readonly #redraw: () => Promise<unknown>;
  /** The day that has the keys, and whose month is on show. It starts from the day on the board. */
  #cursor: Day = '';
  #onBoard: Day = '';

  constructor(redraw: () => Promise<unknown>) {
    this.#redraw = redraw;
  }

  render(view: CalendarView): TemplateResult {
    const { text, statistics, open } = view;
    const { day: onBoard } = statistics.daily!;
    if (onBoard !== this.#onBoard) this.#cursor = this.#onBoard = onBoard;
    const [earliest, today] = this.#range(view);
    const month = firstOfMonth(this.#cursor);
    const start = addDays(month, -((weekdayOf(month) - firstWeekday(text.tag) + 7) % 7));
    const week = (from: Day): Day[] => Array.from({ length: 7 }, (_, at) => addDays(from, at));
    const length = Math.ceil(daysBetween(start, nextMonth(month)) / 7);
    const weeks = Array.from({ length }, (_, at) => week(addDays(start, 7 * at)));
    const turn = (name: string, path: string, to: Day, isOpen: boolean): TemplateResult =>
      html`<button
        type="button"
        class="turn"
        part="button ${name}-month"
        aria-label=${text(`${name}Month`)}
        aria-disabled=${!isOpen}
        @click=${() => isOpen && this.#moveTo(view, to)}
      >
        ${icon(path)}
      </button>`;
    return html`<div part="calendar">
      <div class="month">
        ${turn('previous', 'm14 6-6 6 6 6', addDays(month, -1), month > earliest)}
        <b id="month" aria-live="polite"
          >${dateText(text, month, { year: 'numeric', month: 'long' })}</b
        >
        ${turn('next', 'm10 6 6 6-6 6', nextMonth(month), nextMonth(month) <= today)}
      </div>
      <table aria-labelledby="month">
        <tr>
          ${weeks[0].map(
            (day) =>
              html`<th scope="col" abbr=${dateText(text, day, { weekday: 'long' })}>
                ${dateText(text, day, { weekday: 'narrow' })}
              </th>`,
          )}
        </tr>
        ${weeks.map(
          (days) =>
            html`<tr>
              ${days.map((day) => html`<td>${firstOfMonth(day) === month ? this.#renderDay(view, day) : nothing}</td>`)}
            </tr>`,
        )}
      </table>
      ${open && earliest < today ? html`<div class="legend">${text('pickPastDay')}</div>` : nothing}
    </div>`;
  }

  #range({ statistics: { daily, stats, today }, open }: CalendarView): [Day, Day] {
    const earliest = open ? daily!.firstDay || EARLIEST : (stats.days[0]?.day ?? today);
    return [[earliest, daily!.day, today].sort()[0], today];
  }

  #renderDay(view: CalendarView, day: Day): TemplateResult {
    const { text, statistics, open } = view;
    const { stats, daily, today, rankBy } = statistics;
    const played = stats.days.find((one) => one.day === day);
    const kind = kindOf(played);
    const isInRange = day >= this.#range(view)[0] && day <= today;
    const part = `day ${kind} ${day === today ? 'today' : ''}`;
    const score = played && figureWords(text, rankBy, played.best);
    const isScored = rankBy === 'score' || played?.best;
    const news = kind && (isScored ? text(DAY_KEYS[kind], { score: score! }) : `${score}`);
    const date = Number(day.slice(8));
    if (!open || !isInRange)
      return html`<span
        part=${part}
        class=${day > today || open ? 'closed' : ''}
        title=${news || nothing}
      >
        ${date}${news ? html`<span class="unseen">, ${news}</span>` : nothing}
      </span>`;
    const number = daily!.firstDay && day >= daily!.firstDay && dailyName(text, day, daily!);
    const label = [dateText(text, day, { dateStyle: 'long' }), number, news]
      .filter(Boolean)
      .join(', ');
    return html`<button
      type="button"
      part=${part}
      value=${day}
      title=${label}
      aria-label=${label}
      aria-current=${day === today ? 'date' : nothing}
      aria-pressed=${day === daily!.day}
      tabindex=${day === this.#cursor ? 0 : -1}
      @click=${() => open(day)}
      @keydown=${(event: KeyboardEvent) => void this.#onKey(view, day, event)}
    >
      ${date}
    </button>`;
  }

  #moveTo(view: CalendarView, day: Day): Promise<unknown> {
    const [earliest, today] = this.#range(view);
    this.#cursor = [earliest, day, today].sort()[1];
    return this.#redraw();
  }

  async #onKey(view: CalendarView, day: Day, event: KeyboardEvent): Promise<void> {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const table = (event.target as Element).closest('table')!;
    const isMirrored = Math.abs(step) === 1 && getComputedStyle(table).direction === 'rtl';
    await this.#moveTo(view, addDays(day, isMirrored ? -step : step));
    table.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }
}
