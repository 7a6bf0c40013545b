import { css, html, nothing } from 'lit';
import type { Day } from '../../core/days.js';
import type { GameTypes } from '../../core/rules.js';
import { now } from '../../core/seed.js';
import { clockText } from '../../element/clock-text.js';
import type { Feature, GameContext } from '../../element/context.js';
import { daySettings } from '../../element/day-settings.js';
import { strings as dayStrings } from '../../element/day-strings.js';
import { dailyName, dateText } from '../../element/day-text.js';
import type { Choice, Dialog } from '../../element/dialogs/dialog.js';
import { icon } from '../../element/frame/icon.js';
import type { Tool } from '../../element/frame/tool.js';
import { FLAME_ICON } from '../../element/streak-icon.js';
import type { Change } from '../../runtime/session.js';
import type { Attempts } from './attempts.js';
import type { Daily } from './daily.js';
import { strings as ownStrings } from './strings.js';
import type { Today } from './today.js';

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

const isNewGame = ({ part }: Choice | Tool): boolean => part === 'new-game';

/** What the toolbar and the dialogs say of the day, the streak and the attempts. */
export class DailyWords<T extends GameTypes> implements Feature<T> {
  readonly #today: Today<T>;
  readonly #daily: Daily<T>;
  readonly #attempts: Attempts<T>;
  #streak = 0;
  #isStyled = false;
  #isCountingDown = false;
  #timer: number | undefined;

  constructor(today: Today<T>, daily: Daily<T>, attempts: Attempts<T>) {
    this.#today = today;
    this.#daily = daily;
    this.#attempts = attempts;
  }

  changed({ won }: Change<T>, context: GameContext<T>): void {
    if (!context.plan.day || !(won || context.game.outcome)) return;
    const read = async (): Promise<void> => {
      this.#streak = (await context.statistics()).stats.streak;
      context.update();
    };
    // A failure is told on the board.
    void context.fetch(() => read().catch(() => {}), { isNeededToDraw: true });
  }

  updated({ addStyles, update, isVisible }: GameContext<T>): void {
    if (!this.#isStyled) addStyles(styles);
    this.#isStyled = true;
    clearTimeout(this.#timer);
    if (this.#isCountingDown && isVisible)
      this.#timer = setTimeout(update, Math.max(0, this.#today.endsAt - now()) % 1000 || 1000);
    this.#isCountingDown = false;
  }

  subtitle(context: GameContext<T>): unknown {
    const { plan, facts, text } = context;
    if (!plan.day) return undefined;
    const day = this.#nameOf(context, plan.day);
    return html`<div part="day">${facts.late ? text.with(strings)('pastDay', { day }) : day}</div>`;
  }

  tools(usual: Tool[]): Tool[] {
    const disabled = this.#attempts.areSpent;
    return usual.map((tool) => (disabled && isNewGame(tool) ? { ...tool, disabled } : tool));
  }

  cover(context: GameContext<T>): Dialog | undefined {
    const text = context.text.with(strings);
    if (this.#daily.isOffering) {
      const date = dateText(text, this.#daily.unfinished!, { month: 'long', day: 'numeric' });
      return {
        kind: 'earlier',
        title: text('unfinishedTitle'),
        text: text('unfinishedText', { date }),
        choices: [...this.#toUnfinished(context), this.#toToday(context)],
        dismiss: this.#daily.goToToday,
      };
    }
    if (!this.#attempts.isBarred) return undefined;
    const body = html`<div class="standing">${this.#countdown(context)}</div>`;
    return { kind: 'spent', title: text('noAttempts'), body, choices: [] };
  }

  dialog(usual: Dialog, context: GameContext<T>): Dialog {
    const { held } = this.#daily;
    const { areSpent } = this.#attempts;
    const choices = usual.choices.flatMap((choice) => {
      if (!isNewGame(choice)) return choice;
      return held ? this.#toToday(context) : areSpent ? [] : choice;
    });
    if (usual.kind === 'confirm' && held)
      return { ...usual, title: context.text.with(strings)('todaysGame'), text: '', choices };
    if (usual.kind === 'start')
      return { ...usual, body: [this.#standing([this.#left(context)]), usual.body] };
    if (usual.kind !== 'over') return { ...usual, choices };

    const isToday = context.plan.day === this.#today.day;
    const hasMore = this.#attempts.apply && !areSpent;
    const lines = [
      context.plan.day && context.facts.ranked && this.#streakLine(context),
      hasMore ? this.#left(context) : (isToday || areSpent) && this.#countdown(context),
    ];
    return {
      ...usual,
      body: [usual.body, this.#standing(lines)],
      choices: [...choices, ...this.#toUnfinished(context)],
    };
  }

  #nameOf({ text, read }: GameContext<T>, day: Day): string {
    return dailyName(text, day, read(daySettings).firstDay);
  }

  #standing(lines: unknown[]): unknown {
    const shown = lines.filter(Boolean);
    return shown.length > 0 ? html`<div class="standing">${shown}</div>` : nothing;
  }

  #streakLine({ text }: GameContext<T>): unknown {
    const words = text.with(strings)('streakOf', { count: this.#streak });
    return this.#streak && html`<span part="streak">${icon(FLAME_ICON)}${words}</span>`;
  }

  #left({ text }: GameContext<T>): unknown {
    const { apply, left: count } = this.#attempts;
    return (
      apply && html`<span part="attempts">${text.with(strings)('attemptsLeft', { count })}</span>`
    );
  }

  #countdown({ text }: GameContext<T>): unknown {
    this.#isCountingDown = true;
    const words = text.with(strings)('nextGameIn', { time: clockText(this.#today.endsAt - now()) });
    return html`<span part="countdown" role="timer">${words}</span>`;
  }

  #toToday({ text, answerOffer }: GameContext<T>): Choice {
    const action = (): void => {
      answerOffer(true);
      this.#daily.goToToday();
    };
    return { label: text.with(strings)('todaysGame'), part: 'today', action };
  }

  #toUnfinished(context: GameContext<T>): Choice[] {
    const { unfinished, goToUnfinished: action } = this.#daily;
    if (!unfinished) return [];
    const label = context.text.with(strings)('finishDay', {
      day: this.#nameOf(context, unfinished),
    });
    return [{ label, part: 'earlier', action }];
  }
}
