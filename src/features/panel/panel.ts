import type { GameTypes } from '../../core/rules.js';
import type { Action, Feature, GameContext } from '../../element/context.js';
import { hasFocus } from '../../element/shell.js';
import { setRestInert } from '../../element/shell-controls.js';
import { strings as dayStrings } from '../../element/day-strings.js';
import type { Choice, Dialog } from '../../element/dialogs/dialog.js';
import type { Device } from '../../element/guide/guide.js';
import { openGuide, type OpenGuide } from '../../element/guide/offers.js';
import type { GameSpec } from '../../element/spec.js';
import { isTouchDevice } from '../../platform/media.js';
import type { Choices } from './choices.js';
import { renderHelp } from './help-page.js';
import { SettingsPage } from './settings-page.js';
import type { StatisticsPage } from './statistics-page.js';
import { strings } from './strings.js';
import { panelStyles } from './styles.js';

type Page = 'help' | 'settings' | 'statistics';

/** The dialog with How to play and the settings. The game stands still behind it. */
export class Panel<T extends GameTypes> implements Feature<T> {
  readonly #context: GameContext<T>;
  readonly #spec: GameSpec<T>;
  #guide: OpenGuide<T> | undefined;
  #settings: SettingsPage<T> | undefined;
  #statistics: StatisticsPage<T> | undefined;
  #page: Page | undefined;
  #device: Device = 'mouse';
  #variantAtOpening = '';
  /** Calls off a page that is on its way, once the player has turned elsewhere. */
  #turning: AbortController | undefined;

  constructor(context: GameContext<T>, spec: GameSpec<T>) {
    this.#context = context;
    this.#spec = spec;
    context.addStyles(panelStyles);
    context.add(this);
  }

  /** `unwanted` calls it off while its parts are on their way. */
  async open(page: Page, choices: Choices<T> | undefined, unwanted: AbortSignal): Promise<void> {
    const context = this.#context;
    const hasKeys = hasFocus(context, ':focus-visible');
    const guide = (this.#guide ??= await openGuide(
      this.#spec,
      context.text.with({ ...dayStrings, ...strings }),
    ));
    if (guide.guide.styles) context.addStyles(guide.guide.styles);
    if (choices?.names.length) {
      this.#settings ??= new SettingsPage(context, guide, choices, () => this.#show(undefined));
      await this.#settings.prepare();
    }
    if (unwanted.aborted) return;
    this.#device = hasKeys ? 'keys' : isTouchDevice() ? 'touch' : 'mouse';
    if (!this.#page) this.#variantAtOpening = context.game.variant;
    context.viewing?.stop();
    this.#show(page);
  }

  before({ kind }: Action<T>): void {
    if (kind === 'new-game') this.#show(undefined);
  }

  updated(context: GameContext<T>): void {
    setRestInert(context, !!this.#page && context.dialog?.kind === this.#page);
  }

  cover(): Dialog | undefined {
    if (!this.#page) return undefined;
    const { text } = this.#guide!;
    const settings = this.#settings?.hasOptions ? this.#settings : undefined;
    const dismiss = (): void => this.#close();
    const done = (key: string): Choice => ({ label: text(key), part: 'done', action: dismiss });
    const turnTo = (page: Page, key: string): Choice => ({
      label: text(key),
      part: page,
      action: () => this.#show(page),
    });
    const action = (): void => void this.#showStatistics();
    const more = this.#context.home?.standing.daily
      ? [{ ...turnTo('statistics', 'statistics'), action }]
      : [];
    if (this.#page === 'statistics')
      return {
        kind: 'statistics',
        title: text('statistics'),
        body: this.#statistics!.render(),
        choices: [done('gotIt')],
        dismiss,
      };
    if (settings && this.#page === 'settings')
      return {
        kind: 'settings',
        title: text('settings'),
        body: settings.render(),
        choices: [
          done(settings.isUnderWay ? 'continuePlaying' : 'startPlaying'),
          turnTo('help', 'howToPlay'),
          ...more,
        ],
        dismiss,
      };
    return {
      kind: 'help',
      title: text('howToPlay'),
      body: renderHelp(this.#guide!, this.#spec.card, this.#context, this.#device),
      choices: [done('gotIt'), ...(settings ? [turnTo('settings', 'settings')] : []), ...more],
      dismiss,
    };
  }

  async #showStatistics(): Promise<void> {
    this.#turning?.abort();
    const { signal } = (this.#turning = new AbortController());
    const load = async (): Promise<void> => {
      this.#statistics ??= new (await import('./statistics-page.js')).StatisticsPage(this.#context);
      await this.#statistics.prepare();
      if (!signal.aborted) this.#show('statistics');
    };
    await this.#context.fetch(load, { signal }).catch(() => {});
  }

  #close(): void {
    const { game, playOn } = this.#context;
    // Whoever picks another variant wants to play it, not to see how it last ended. A seed's result stays.
    if (game.variant !== this.#variantAtOpening && game.outcome && !this.#settings?.isSeeded)
      playOn();
    this.#show(undefined);
  }

  #show(page: Page | undefined): void {
    this.#turning?.abort();
    this.#page = page;
    this.#context.update();
  }
}
