import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { dayAt, type Day } from '../../core/days.js';
import { flag, text } from '../../core/option.js';
import { isBetter } from '../../core/ranking.js';
import { now } from '../../core/seed.js';
import { statsOf } from '../../core/stats.js';
import { whileConnected } from '../../element/connection.js';
import { strings as dayStrings } from '../../element/day-strings.js';
import { createServices, whenDrawn } from '../../element/services.js';
import { themeOption, tokenStyles } from '../../element/styles/tokens.js';
import { Visibility } from '../../element/visibility.js';
import { StatisticsSheet } from '../../element/statistics/sheet.js';
import { strings } from '../../element/statistics/strings.js';
import { sheetStyles } from '../../element/statistics/styles.js';
import { gameEntries, type Statistics } from '../../runtime/registry.js';
import { Follower, gameId } from '../followed-game.js';
import type { GameTag } from '../game-tag.js';
import { withSettings } from '../with-settings.js';
import { widgetCardStyles } from '../card-styles.js';
import { widgetStyles } from './styles.js';

export const settings = {
  /** The id of a game element or a `<mode-menu>`. */
  for: text,
  /** A past day in the calendar opens that day's game. */
  archive: flag,
};

/** What is shown while there is no game to ask. A daily's calendar takes its room from the start. */
function noStatistics(isDaily: boolean): Statistics {
  const today = dayAt(now(), 'UTC');
  const daily = isDaily ? { day: today, firstDay: '' } : undefined;
  return {
    stats: statsOf([], 0, today, 'UTC'),
    results: [],
    today,
    nextDayAt: 0,
    daily,
    rankBy: 'score',
  };
}

/**
 * A player's statistics in one game element, or in a menu's current game. For a daily it adds a
 * calendar and the time to the next game.
 *
 * @fires game-error - An attribute is bad: `code`, `message`.
 *
 * @slot title - Replaces the heading.
 *
 * @csspart panel - The card behind the statistics.
 * @csspart figure - A number with its name. Each also has one of `played`, `won`, `best`, `streak` and `longest-streak`.
 * @csspart chart - The latest scores.
 * @csspart calendar - A daily's calendar.
 * @csspart day - A day in the calendar. One may also have `today`, and `won`, `played` or `late`.
 * @csspart countdown - The time to the next game.
 * @csspart button - A button that turns the month. Each also has `previous-month` or `next-month`.
 */
export class GameStats extends withSettings(settings) {
  static override styles = [tokenStyles, widgetCardStyles, sheetStyles, widgetStyles];

  readonly #services = createServices(this, {
    game: null,
    scope: 'game-stats',
    english: { ...dayStrings, ...strings },
  });

  /** Resolves once the widget is drawn. */
  readonly ready: Promise<void> = this.updateComplete.then(() => {});

  readonly #schema = { ...settings, for: gameId(this), theme: themeOption };
  readonly #follower = new Follower(this, () => this.#services.settings.read(this.#schema).for);
  readonly #visibility = new Visibility(this);
  readonly #sheet = new StatisticsSheet(() => {
    this.requestUpdate();
    return this.updateComplete;
  });
  /** Absent while there is no game. */
  #shown:
    | { game: GameTag; title?: string; player: string | undefined; statistics: Statistics }
    | undefined;
  /** Why there is nothing to show. With no game to ask, there is simply nothing yet. */
  #absence: 'loading' | 'statsFailed' | undefined = 'loading';
  /** Counts the readings, so that a slow one cannot replace a later one. */
  #readings = 0;
  #timer: number | undefined;

  constructor() {
    super();
    whileConnected(this, (signal) => {
      const refresh = (): void => void this.refresh();
      const follower = this.#follower;
      follower.listen(signal, refresh);
      for (const type of ['game-win', 'game-over', 'game-day'] as const)
        follower.hear(type, signal, refresh);
      follower.hear('score-change', signal, ({ target, detail: { best } }) => {
        const { game, statistics } = this.#shown ?? {};
        if (!statistics || target !== game) return;
        if (!isBetter(statistics.rankBy, best, statistics.stats.best)) return;
        statistics.stats.best = best;
        this.requestUpdate();
      });
      // Another tab may have played meanwhile.
      addEventListener('focus', refresh, { signal });
      signal.addEventListener('abort', () => clearTimeout(this.#timer));
      if (this.hasUpdated) refresh();
    });
  }

  /** Reads the statistics again, as after `clearSaves`. */
  async refresh(): Promise<void> {
    const reading = ++this.#readings;
    const { game: current, menu, isAwaited } = this.#follower;
    // Another player's record does not stay while the next one's loads.
    const shown = this.#shown;
    if (shown && shown.player !== gameEntries.get(shown.game)!.player()) this.#shown = undefined;
    this.requestUpdate();
    if (this.#shown !== shown) this.#absence = 'loading';
    const { game, title } = current
      ? { game: current, title: menu?.currentTitle() }
      : ((await menu?.lastGame()) ?? {});
    const entry = game && gameEntries.get(game)!;
    // The game tells the host of a failure, and the next change asks again.
    const statistics = await entry?.statistics().catch(() => undefined);
    if (reading !== this.#readings) return;
    this.#shown = game && statistics && { game, title, player: entry!.player(), statistics };
    this.#absence = isAwaited ? 'loading' : entry && !statistics ? 'statsFailed' : undefined;
    this.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated || changed.has('for')) void this.refresh();
  }

  protected override render(): TemplateResult {
    const { text, written } = this.#services.translator;
    const { theme, archive } = this.#services.settings.read(this.#schema);
    const { title, statistics = noStatistics(this.#follower.looksDaily) } = this.#shown ?? {};
    const open =
      archive && this.#shown && statistics.daily
        ? (day: Day): void => void this.#open(day)
        : undefined;
    return html`<div class="root ${theme} ${this.#shown ? '' : 'waiting'}" part="panel">
      <div lang=${written.lang} dir=${written.dir} role="group" aria-labelledby="heading">
        <div id="heading">
          <slot name="title">${text('statistics')}</slot>
          ${title ? html`<small>${title}</small>` : nothing}
        </div>
        ${this.#sheet.render({ text, statistics, open }, this.#absence)}
      </div>
    </div>`;
  }

  protected override updated(): void {
    const { daily, nextDayAt = 0 } = this.#shown?.statistics ?? {};
    clearTimeout(this.#timer);
    if (!daily || !this.#visibility.isVisible) return;
    const tick = (): void => (now() < nextDayAt ? this.requestUpdate() : void this.refresh());
    this.#timer = setTimeout(tick, Math.max(0, nextDayAt - now()) % 1000 || 1000);
  }

  protected override getUpdateComplete(): Promise<boolean> {
    return whenDrawn(this.#services, () => super.getUpdateComplete());
  }

  async #open(day: Day): Promise<void> {
    const { game, statistics } = this.#shown!;
    await this.#follower.menu?.reveal();
    game.setAttribute('day', day);
    await game.ready;
    // The date has led away from any earlier game in progress. The word goes on meaning today after midnight.
    if (day === statistics.today) game.setAttribute('day', 'today');
    game.scrollIntoView({ block: 'nearest' });
    game.focus({ preventScroll: true });
  }
}
