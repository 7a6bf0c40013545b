import {
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { text, type OptionsOf } from '../../core/option.js';
import { between } from '../../core/range-option.js';
import { messageOf } from '../../core/values.js';
import { listening } from '../../platform/input/source.js';
import { choicesMade, readChoice } from '../../platform/storage/choices.js';
import { patiently } from '../../platform/storage/patience.js';
import { writeChoice } from '../../platform/storage/write-choice.js';
import { ArcadeElement } from '../../shell/arcade-element.js';
import type { GameEventMap } from '../../shell/events.js';
import { attributesFor } from '../../shell/settings.js';
import { themeOption, tokenStyles } from '../../shell/view/tokens.js';
import { addressOf, findGame, gameId } from './followed-game.js';
import { cleanName } from './names.js';
import { MOST_ENTRIES, Ranking } from './ranking.js';
import type { Result, ScoreEntry, ScoreSource } from './source.js';
import { locales, strings, type BoardKey } from './strings.js';
import { boardStyles } from './styles.js';
import { renderTable } from './table.js';

export const schema = { for: text, limit: between(1, MOST_ENTRIES, 10), theme: themeOption };

/**
 * The best finished games of one game element, or of a menu's current game. It enters each ranked
 * run that ends while it is on the page.
 *
 * @tag score-board
 *
 * @fires game-error - An attribute is bad, or the source's list failed: `code`, `message`.
 *
 * @slot title - Replaces the heading.
 *
 * @csspart panel - The card behind the list.
 * @csspart entry - A row of the list.
 * @csspart name - The field that asks for a name.
 * @csspart button - Every button. Each also has one of `watch`, `save` and `retry`.
 */
export class ScoreBoard extends ArcadeElement<BoardKey> {
  /** @internal */
  static override styles = [tokenStyles, boardStyles];

  /** @internal */
  static override properties: PropertyDeclarations = {
    ...attributesFor(schema),
    source: { attribute: false },
  };

  /** The id of a game element or a `<mode-menu>`. */
  for?: string;

  /** How many games to list, from 1 to 100. */
  limit?: number | `${number}`;

  /** The host's own store, `{ list, submit }`, in place of this browser's. */
  source?: ScoreSource;

  /** Resolves once the board is drawn. */
  readonly ready: Promise<void> = this.updateComplete.then(() => {});

  #settings!: OptionsOf<typeof schema>;
  #ranking: Ranking | undefined;
  #entries: ScoreEntry[] | 'loading' | 'failed' = [];
  #hasUnsent = false;
  #cannotWatch = false;
  /** The player's latest result, and whether it waits for a name. */
  #own: Result | undefined;
  #asksName = false;
  /** Counts the requests for the list, so that a slow answer cannot replace a later one. */
  #requests = 0;
  #channel: BroadcastChannel | undefined;
  #stopListening: (() => void) | undefined;

  constructor() {
    super({ scope: 'score-board', english: strings, locales }, null);
  }

  /** Lists the scores again, and sends any that wait. */
  async refresh(): Promise<void> {
    const ranking = this.#ranking;
    if (!ranking) return;
    const sent = ranking.send();
    await this.#list(ranking);
    const { tried, failed } = await sent;
    if (ranking !== this.#ranking) return;
    this.#hasUnsent = failed > 0;
    this.requestUpdate();
    if (tried > failed) await this.#list(ranking);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    const channel = (this.#channel = new BroadcastChannel('arcade-elements:scores'));
    channel.onmessage = ({ data }) =>
      data === this.#ranking?.name && void this.#list(this.#ranking!);
    this.#stopListening = listening((signal) => {
      // The game may not exist yet. Its events are heard on their way down, before anyone can stop them.
      const root = this.getRootNode();
      const options = { capture: true, signal };
      for (const target of new Set([root, this.ownerDocument])) {
        target.addEventListener('game-start', () => this.#follow(), options);
        target.addEventListener(
          'game-over',
          (event) => void this.#onGameOver(event as GameEventMap['game-over']),
          options,
        );
        // A menu that returns to a game that it has kept starts none.
        target.addEventListener('mode-select', () => setTimeout(() => this.#follow()), options);
      }
      addEventListener('online', () => void this.refresh(), { signal });
    });
    this.#ranking = undefined;
    this.requestUpdate();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopListening?.();
    this.#channel?.close();
    this.#channel = undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#settings = this.reader.read({ ...schema, for: gameId(this) });
    this.reportBadSettings();
    if (changed.has('source')) this.#ranking = undefined;
    if (!this.#ranking || changed.has('for')) this.#follow();
    if (changed.has('limit') && this.hasUpdated) void this.refresh();
  }

  protected override render(): TemplateResult {
    const entries = this.#entries;
    const notice = (key: BoardKey, canRetry = false): TemplateResult =>
      html`<div class="notice">
        ${this.text(key)}
        ${canRetry ? html`<button type="button" part="button retry" @click=${this.refresh}>${this.text('retry')}</button>` : nothing}
      </div>`;
    const isListed = Array.isArray(entries) && entries.length > 0;
    const absence =
      entries === 'loading' ? 'loading' : entries === 'failed' ? 'listFailed' : 'noScores';
    return html`<div class="root ${this.#settings.theme}" part="panel" lang=${this.textLanguage}>
      <div id="heading"><slot name="title">${this.text('scores')}</slot></div>
      ${this.#asksName ? this.#renderNameField() : nothing}
      ${isListed ? renderTable(this.language, entries, this.#own?.runId, (entry) => void this.#watch(entry)) : nothing}
      <div role="status">
        ${isListed ? nothing : notice(absence, entries === 'failed')}
        ${this.#hasUnsent ? notice('unsent', entries !== 'failed') : nothing}
        ${this.#cannotWatch ? notice('cannotWatch') : nothing}
      </div>
    </div>`;
  }

  /** No `<form>`: a sandboxed frame would not let it be submitted. */
  #renderNameField(): TemplateResult {
    const { name, score } = this.#own!;
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === 'Enter' && !event.isComposing) {
        // The focus goes to the game's dialog, whose button this same press must not work.
        event.preventDefault();
        void this.#saveName();
      }
      // The page cannot tell that these were typed in a field, and would take them as shortcuts.
      if (event.key.length === 1 && !event.ctrlKey && !event.metaKey) event.stopPropagation();
    };
    return html`<div class="ask">
      <label for="name" aria-live="polite">${this.text('askName', { score })}</label>
      <input
        id="name"
        part="name"
        autocomplete="nickname"
        dir="auto"
        .value=${name}
        @keydown=${onKey}
        @input=${(event: Event) => event.stopPropagation()}
      />
      <button type="button" part="button save" @click=${this.#saveName}>
        ${this.text('save')}
      </button>
    </div>`;
  }

  /** Switches to the ranking that the followed game is in now. */
  #follow(): void {
    const game =
      this.#settings && this.isConnected ? findGame(this, this.#settings.for) : undefined;
    const address = game && addressOf(game);
    // A game that is between two saves keeps its list until the next has loaded.
    if (game && !address) return;
    const ranking = address && new Ranking(address, this.source ?? undefined, !game.noSave);
    if (ranking?.name === this.#ranking?.name) return;
    this.#ranking = ranking;
    this.#entries = ranking ? 'loading' : [];
    this.#asksName = this.#hasUnsent = this.#cannotWatch = false;
    this.#requests++;
    this.requestUpdate();
    void this.refresh();
  }

  async #list(ranking: Ranking): Promise<void> {
    const request = ++this.#requests;
    const entries = await ranking.list(this.#settings.limit).catch((error: unknown) => {
      this.events.error('load-failed', `The scores did not load: ${messageOf(error)}`);
      return 'failed' as const;
    });
    if (request !== this.#requests || ranking !== this.#ranking) return;
    this.#entries = entries;
    this.requestUpdate();
  }

  async #onGameOver(event: GameEventMap['game-over']): Promise<void> {
    const { runId, score, assisted, ranked, replay } = event.detail;
    // A `source` or `for` that was set in this same tick applies.
    if (this.hasUpdated) this.performUpdate();
    if (!ranked || event.target !== findGame(this, this.#settings.for)) return;
    this.#follow();
    const ranking = this.#ranking;
    if (!ranking) return;
    const listed = Array.isArray(this.#entries) ? this.#entries : [];
    const others = listed.filter((entry) => entry.runId !== runId);
    const makesList = others.length < this.#settings.limit || score > others.at(-1)!.score;
    const name = cleanName(
      (await patiently(readChoice('name', ranking.usesStorage))) ?? choicesMade.get('name'),
    );
    this.#own = { runId, name, score, assisted, replay, time: Date.now() };
    this.#asksName = makesList && score > 0 && ranking === this.#ranking;
    this.requestUpdate();
    // It is entered at once, so that a player who walks away from the question loses nothing.
    await this.#enter(ranking, this.#own);
  }

  async #saveName(): Promise<void> {
    const ranking = this.#ranking!;
    const name = cleanName(this.renderRoot.querySelector('input')!.value);
    this.#asksName = false;
    this.requestUpdate();
    findGame(this, this.#settings.for)?.focus({ preventScroll: true });
    if (name === this.#own!.name) return;
    writeChoice('name', name, ranking.usesStorage);
    await this.#enter(ranking, (this.#own = { ...this.#own!, name }));
  }

  async #enter(ranking: Ranking, result: Result): Promise<void> {
    await ranking.enter(result);
    await this.refresh();
    this.#channel?.postMessage(ranking.name);
  }

  async #watch({ replay }: ScoreEntry): Promise<void> {
    const game = findGame(this, this.#settings.for)!;
    this.#cannotWatch = await game.watch(replay!).then(
      () => false,
      () => true,
    );
    this.requestUpdate();
    if (!this.#cannotWatch) game.focus();
  }
}
