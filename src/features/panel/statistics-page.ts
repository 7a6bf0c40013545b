import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../core/rules.js';
import type { GameContext } from '../../element/context.js';
import { strings as dayStrings } from '../../element/day-strings.js';
import type { Statistics } from '../../runtime/registry.js';
import { StatisticsSheet } from '../../element/statistics/sheet.js';
import { strings } from '../../element/statistics/strings.js';
import { sheetStyles } from '../../element/statistics/styles.js';

/** A daily's statistics, for a page that has no `<game-stats>`. */
export class StatisticsPage<T extends GameTypes> {
  readonly #context: GameContext<T>;
  readonly #sheet: StatisticsSheet;
  #statistics: Statistics | undefined;
  #timer: number | undefined;

  constructor(context: GameContext<T>) {
    this.#context = context;
    this.#sheet = new StatisticsSheet(async () => context.update());
    context.addStyles(sheetStyles);
  }

  async prepare(): Promise<void> {
    this.#statistics = await this.#context.statistics();
  }

  render(): TemplateResult {
    const { text, update, isVisible } = this.#context;
    const statistics = this.#statistics;
    const tick = (): void => {
      if (Date.now() < statistics!.nextDayAt) update();
      else void this.prepare().then(update);
    };
    clearTimeout(this.#timer);
    if (statistics && isVisible) this.#timer = setTimeout(tick, 1000);
    const view = statistics && { text: text.with({ ...dayStrings, ...strings }), statistics };
    return html`<div class="page" tabindex="0" role="group" aria-labelledby="title">
      ${view ? this.#sheet.render(view) : nothing}
    </div>`;
  }
}
