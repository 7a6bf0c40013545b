import { css, html, nothing } from 'lit';
import type { Day } from '../../core/days.js';
import type { GameTypes } from '../../core/rules.js';
import { now } from '../../core/seed.js';
import { clockText } from '../../element/clock-text.js';
import type { GameContext } from '../../element/context.js';
import { daySettings } from '../../element/day-settings.js';
import { strings as dayStrings } from '../../element/day-strings.js';
import { dailyName } from '../../element/day-text.js';
import { icon } from '../../element/frame/icon.js';
import { FLAME_ICON } from '../../element/streak-icon.js';
import type { Change } from '../../runtime/session.js';
import { strings as ownStrings } from './strings.js';

const strings = { ...dayStrings, ...ownStrings };

const styles = css`
  .title:has([part='day']) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    white-space: nowrap;
  }
  .title:has([part='day']) > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  /* Arabic and Hindi reach past the line. */
  .title:has([part='day']) slot {
    margin: -4px 0;
    padding: 4px 0;
  }
  .title [part='day'] {
    color: var(--quiet);
    font-size: 12px;
    font-weight: 600;
    letter-spacing: 0;
    line-height: 18px;
  }
  .standing {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 14px;
    color: var(--quiet);
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
  .standing [part='streak'] {
    display: flex;
    align-items: center;
    gap: 3px;
    color: var(--ink);
  }
  .standing svg {
    width: 16px;
    height: 16px;
    fill: #f0762b;
    stroke: none;
  }
  .choices:not(:has(button)) {
    display: none;
  }
`;

export const isNewGame = ({ part }: { part?: string }): boolean => part === 'new-game';

/** A few short facts side by side. Those that are empty are left out. */
export function renderStanding(lines: unknown[]): unknown {
  const shown = lines.filter(Boolean).map((line) => html`<div>${line}</div>`);
  return shown.length > 0 ? html`<div class="standing">${shown}</div>` : nothing;
}

/** The day, the streak, the attempts and the time to the next game, as a toolbar or a dialog shows them. */
export class StandingLines<T extends GameTypes> {
  #streak = 0;
  #isStyled = false;
  /** The moment that the last drawing counted down to, if it did. */
  #countsTo: number | undefined;
  #timer: number | undefined;

  /** To be called at each change of a daily. */
  readStreak({ won }: Change<T>, context: GameContext<T>): void {
    if (!won && !context.ownGame.outcome) return;
    const read = async (): Promise<void> => {
      this.#streak = (await context.statistics()).stats.streak;
      context.update();
    };
    // A failure is told on the board.
    void context.fetch(() => read().catch(() => {}), { isNeededToDraw: true });
  }

  /** To be called after each drawing. */
  updated({ addStyles, update, isVisible }: GameContext<T>): void {
    if (!this.#isStyled) addStyles(styles);
    this.#isStyled = true;
    clearTimeout(this.#timer);
    if (this.#countsTo && isVisible)
      this.#timer = setTimeout(update, Math.max(0, this.#countsTo - now()) % 1000 || 1000);
    this.#countsTo = undefined;
  }

  day({ text, read }: GameContext<T>, date: Day, isPast = false): unknown {
    const day = dailyName(text, date, read(daySettings).firstDay);
    return html`<div part="day">${isPast ? text.with(strings)('pastDay', { day }) : day}</div>`;
  }

  streak({ text }: GameContext<T>): unknown {
    const words = text.with(strings)('streakOf', { count: this.#streak });
    return this.#streak && html`<span part="streak">${icon(FLAME_ICON)}${words}</span>`;
  }

  attempts({ text }: GameContext<T>, count: number): unknown {
    return html`<span part="attempts">${text.with(strings)('attemptsLeft', { count })}</span>`;
  }

  countdown({ text }: GameContext<T>, to: number): unknown {
    this.#countsTo = to;
    const words = text.with(strings)('nextGameIn', { time: clockText(to - now()) });
    return html`<span part="countdown" role="timer">${words}</span>`;
  }
}
