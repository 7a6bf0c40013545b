import { html, nothing } from 'lit';
import type { GameTypes } from '../../core/rules.js';
import { now } from '../../core/seed.js';
import type { GameContext } from '../../element/context.js';
import { countdownText, streakText } from '../../element/day-text.js';
import { icon } from '../../element/frame/icon.js';
import { FLAME_ICON } from '../../element/streak-icon.js';
import type { Standing } from '../../runtime/home.js';
import type { Offer } from '../../runtime/offer.js';
import { strings } from './strings.js';

/** A few short facts side by side. Those that are empty are left out. */
export function renderStanding(lines: unknown[]): unknown {
  const shown = lines.filter(Boolean).map((line) => html`<div>${line}</div>`);
  return shown.length > 0 ? html`<div class="standing">${shown}</div>` : nothing;
}

/** The streak, the attempts and the time to the next game, as a dialog shows them. */
export class StandingLines<T extends GameTypes> {
  #streak = 0;
  /** The result and the revision of the record that the streak was last read for. */
  #readFor: string | undefined;
  /** The moment that the last drawing counted down to, if it did. */
  #countsTo: number | undefined;
  #timer: number | undefined;

  /** To be called at each change, and after each drawing. */
  readStreak(context: GameContext<T>, { daily, revision }: Standing): void {
    const { facts, ownGame } = context;
    const subject = daily && ownGame.outcome ? `${facts.runId} ${revision}` : undefined;
    if (subject === this.#readFor) return;
    this.#readFor = subject;
    const read = async (): Promise<void> => {
      this.#streak = (await context.statistics()).stats.streak;
      context.update();
    };
    // Without its streak, a result still stands.
    if (subject) void context.fetch(() => read().catch(() => {}), { isNeededToDraw: !revision });
  }

  /** To be called after each drawing. */
  updated({ update, isVisible }: GameContext<T>): void {
    clearTimeout(this.#timer);
    if (this.#countsTo && isVisible)
      this.#timer = setTimeout(update, Math.max(0, this.#countsTo - now()) % 1000 || 1000);
    this.#countsTo = undefined;
  }

  streak({ text }: GameContext<T>, { isWeekly }: Standing): unknown {
    const words = streakText(text, this.#streak, isWeekly);
    return this.#streak && html`<span part="streak">${icon(FLAME_ICON)}${words}</span>`;
  }

  outlook({ text }: GameContext<T>, standing: Standing, { outlook }: Offer): unknown {
    const { attemptsLeft: count, nextAt, isWeekly } = standing;
    if (outlook === 'attempts') {
      const words = text.with(strings)(isWeekly ? 'attemptsLeftInWeek' : 'attemptsLeft', { count });
      return html`<span part="attempts">${words}</span>`;
    }
    if (!outlook) return undefined;
    this.#countsTo = nextAt;
    return html`<span part="countdown" role="timer">${countdownText(text, nextAt - now())}</span>`;
  }
}
