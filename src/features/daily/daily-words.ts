import type { GameTypes } from '../../core/rules.js';
import type { Feature, GameContext } from '../../element/context.js';
import { daySettings } from '../../element/day-settings.js';
import { dailyName, dateText } from '../../element/day-text.js';
import type { Choice, Dialog } from '../../element/dialogs/dialog.js';
import type { Tool } from '../../element/frame/tool.js';
import type { Change } from '../../runtime/session.js';
import type { Attempts } from './attempts.js';
import type { Daily } from './daily.js';
import { isNewGame, renderStanding, StandingLines } from './standing-lines.js';
import { strings } from './strings.js';
import type { Today } from './today.js';

/** What the toolbar and the dialogs say of the day, the streak and the attempts. */
export class DailyWords<T extends GameTypes> implements Feature<T> {
  readonly #today: Today<T>;
  readonly #daily: Daily<T>;
  readonly #attempts: Attempts<T>;
  readonly #lines = new StandingLines<T>();

  constructor(today: Today<T>, daily: Daily<T>, attempts: Attempts<T>) {
    this.#today = today;
    this.#daily = daily;
    this.#attempts = attempts;
  }

  changed(change: Change<T>, context: GameContext<T>): void {
    if (context.plan.day) this.#lines.readStreak(change, context);
  }

  updated(context: GameContext<T>): void {
    this.#lines.updated(context);
  }

  subtitle(context: GameContext<T>): unknown {
    const { day } = context.plan;
    return day && this.#lines.day(context, day, day < this.#today.day && !this.#daily.held);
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
    const body = renderStanding([this.#countdown(context)]);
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
    if (usual.kind === 'start' || usual.kind === 'confirm')
      return { ...usual, body: [renderStanding([this.#left(context)]), usual.body], choices };
    if (usual.kind !== 'over') return { ...usual, choices };

    const isToday = context.plan.day === this.#today.day;
    const hasMore = this.#attempts.apply && !areSpent;
    const lines = [
      context.plan.day && context.facts.ranked && this.#lines.streak(context),
      hasMore ? this.#left(context) : (isToday || areSpent) && this.#countdown(context),
    ];
    return {
      ...usual,
      body: [usual.body, renderStanding(lines)],
      choices: [...choices, ...this.#toUnfinished(context), ...this.#outOfArchive(context)],
    };
  }

  #left(context: GameContext<T>): unknown {
    const { apply, left } = this.#attempts;
    return apply && this.#lines.attempts(context, left);
  }

  #countdown(context: GameContext<T>): unknown {
    return this.#lines.countdown(context, this.#today.endsAt);
  }

  #toToday({ text, answerOffer }: GameContext<T>): Choice {
    const action = (): void => {
      answerOffer(true);
      this.#daily.goToToday();
    };
    return { label: text.with(strings)('todaysGame'), part: 'today', action };
  }

  #outOfArchive({ text }: GameContext<T>): Choice[] {
    const { isInArchive, leaveArchive: action } = this.#daily;
    return isInArchive ? [{ label: text.with(strings)('todaysGame'), part: 'today', action }] : [];
  }

  #toUnfinished(context: GameContext<T>): Choice[] {
    const { unfinished, goToUnfinished: action } = this.#daily;
    if (!unfinished) return [];
    const label = context.text.with(strings)('finishDay', {
      day: dailyName(context.text, unfinished, context.read(daySettings).firstDay),
    });
    return [{ label, part: 'earlier', action }];
  }
}
