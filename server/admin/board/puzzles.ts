import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { addDays, dayAt, type Day } from '../../../src/core/days.js';
import type { GameForm } from '../../src/desk/game-forms.js';
import { firstDayOf } from '../../src/periods.js';
import { icon } from '../parts/art.js';
import { fullDate, listed, monthsOf, shortDate } from '../words.js';
import { BoardPart } from './board-part.js';
import './puzzle-editor.js';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

const DATES_AHEAD = { day: 14, week: 8 };
const WEEKS_SHOWN = { day: 5, week: 8 };
const GAPS_NAMED = 3;

/** Some weeks of a board's puzzles and gaps, beside the editor of the chosen date. */
class Puzzles extends BoardPart {
  static override properties = { game: {}, from: { state: true }, chosen: { state: true } };

  declare game: GameForm;
  /** The first Monday on show. */
  declare from: Day;
  declare chosen: Day;

  protected override willUpdate(): void {
    this.chosen ??= this.#gaps()[0] ?? this.board.day;
    this.from ??= firstDayOf('week', this.board.day)!;
  }

  /** Whether the board is open on some of the day or week that begins on a date. */
  #isPlayed(day: Day): boolean {
    const { opens, closes, timeZone, every } = this.board;
    const isBefore =
      opens && addDays(day, every === 'week' ? 6 : 0) < dayAt(Date.parse(opens), timeZone);
    return !isBefore && !(closes && day > dayAt(Date.parse(closes) - 1, timeZone));
  }

  #gaps(): Day[] {
    const { day, every, settings } = this.board;
    const ahead = Array.from({ length: DATES_AHEAD[every] }, (_, index) =>
      addDays(day, index * (every === 'week' ? 7 : 1)),
    );
    return ahead.filter((one) => this.#isPlayed(one) && !settings.puzzles?.[one]);
  }

  #summary(): string {
    const { every } = this.board;
    const [gaps, span] = [this.#gaps().map(shortDate), `the next ${DATES_AHEAD[every]} ${every}s`];
    if (gaps.length === 0) return `There is no gap in ${span}.`;
    const named =
      gaps.length > GAPS_NAMED + 1
        ? [...gaps.slice(0, GAPS_NAMED), `${gaps.length - GAPS_NAMED} more`]
        : gaps;
    return `In ${span}, there is no puzzle for ${listed(named)}. Players then get a game that the server deals.`;
  }

  #cell(day: Day): TemplateResult {
    const { settings, every, day: today } = this.board;
    const kind = settings.puzzles?.[day]
      ? 'set'
      : day >= today && this.#isPlayed(day)
        ? 'gap'
        : 'idle';
    const state = { set: 'has a puzzle', gap: 'no puzzle yet', idle: 'no puzzle' }[kind];
    return html`<button
      type="button"
      class=${kind}
      aria-pressed=${day === this.chosen}
      aria-current=${day === today ? 'date' : 'false'}
      @click=${() => (this.chosen = day)}
    >
      ${every === 'week' ? `Week of ${shortDate(day)}` : day.endsWith('-01') ? shortDate(day) : Number(day.slice(8))}${kind === 'set' ? icon('tick') : nothing}<span
        class="wa-visually-hidden"
        >, ${fullDate(day)}, ${state}</span
      >
    </button>`;
  }

  protected override render(): TemplateResult {
    const { from, chosen, board, game } = this;
    const isWeekly = board.every === 'week';
    const [span, step] = [7 * WEEKS_SHOWN[board.every], isWeekly ? 7 : 1];
    const days = Array.from({ length: span / step }, (_, index) => addDays(from, index * step));
    const turn = (by: number, label: string): TemplateResult =>
      html`<wa-button size="s" appearance="outlined" @click=${() => (this.from = addDays(from, by))}
        >${icon(by < 0 ? 'back' : 'on')}<span class="wa-visually-hidden">${label}</span></wa-button
      >`;
    return html`<div class="pair">
      <section class="card">
        <div class="bar">
          <h2 aria-live="polite">${monthsOf(from, days.at(-1)!)}</h2>
          <div class="buttons">${turn(-span, 'Earlier weeks')}${turn(span, 'Later weeks')}</div>
        </div>
        <div class="calendar ${board.every}">
          ${isWeekly ? nothing : WEEKDAYS.map((name) => html`<span aria-hidden="true">${name}</span>`)}
          ${days.map((day) => this.#cell(day))}
        </div>
        <p class="legend" aria-hidden="true"><i class="strong"></i>Puzzle <i class="gap"></i>Gap</p>
        <p>${this.#summary()}</p>
        <p class="quiet">
          A puzzle is secret until its date, and then shows at the board’s usual link.
        </p>
      </section>
      ${keyed(chosen, html`<desk-puzzle-editor .board=${board} .game=${game} .day=${chosen}></desk-puzzle-editor>`)}
    </div>`;
  }
}

customElements.define('desk-puzzles', Puzzles);
