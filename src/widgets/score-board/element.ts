import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { dayOption } from '../../core/day-options.js';
import { between, flag, plainWord, text, type Option } from '../../core/option.js';
import { figureOf } from '../../core/ranking.js';
import { whileConnected } from '../../element/connection.js';
import { dateText } from '../../element/day-text.js';
import { figureWords } from '../../element/figure-text.js';
import { nameFieldStyles, renderNameField } from '../../element/naming/name-field.js';
import { cleanName } from '../../element/naming/names.js';
import { rankText } from '../../element/naming/rank-text.js';
import { createServices, whenDrawn } from '../../element/services.js';
import { themeOption, tokenStyles } from '../../element/styles/tokens.js';
import { adoptStyles } from '../../element/styles/adopt-styles.js';
import { pageWide } from '../../platform/page-wide.js';
import { choicesMade, readChoice, writeChoice } from '../../platform/storage/choices.js';
import { patiently } from '../../platform/storage/patience.js';
import { openChannel } from '../../platform/tab-channel.js';
import type { GameEventMap } from '../../runtime/events.js';
import { gameEntries } from '../../runtime/registry.js';
import { Addon } from '../addon.js';
import { Follower, gameId, type Followed } from '../followed-game.js';
import { addressOf } from '../game-tag.js';
import { widgetCardStyles } from '../card-styles.js';
import { withSettings } from '../with-settings.js';
import type * as LeagueCode from './league-panel.js';
import { renderPeriods } from './periods.js';
import { MOST_ENTRIES, nameOfRanking } from './ranking.js';
import { Scores } from './scores.js';
import type { Result, Row, ScoreSource } from './source.js';
import { strings, type BoardKey } from './strings.js';
import { boardStyles } from './styles.js';
import { renderTable } from './table.js';

const listedDay: Option<string> = {
  ...dayOption,
  allowed: `today, yesterday or ${dayOption.allowed}`,
  parse: (input) =>
    /^(today|yesterday)$/.test(plainWord(input)) ? plainWord(input) : dayOption.parse(input),
};

export const settings = {
  /** The id of a game element or a `<mode-menu>`. */
  for: text,
  /** How many games to list, from 1 to 100. */
  limit: between(1, MOST_ENTRIES, 10),
  /** On a server's board, the day to list: `today`, `yesterday` or a date. */
  day: listedDay,
  /** On a server's board, players can found, join and look at private leagues. */
  leagues: flag,
};

/** For each board on the page, the way to give its latest result a name. A run is named once for all. */
const namers = pageWide('namers', () => new Set<(runId: string, name: string) => void>());

/**
 * The best finished games of one game element, or of a menu's current game. It enters each ranked
 * run that ends while it is on the page. For a game with a `server`, it lists that server's board.
 *
 * @fires game-error - An attribute is bad, or the source's list failed: `code`, `message`.
 *
 * @slot title - Replaces the heading.
 *
 * @csspart panel - The card behind the list.
 * @csspart entry - A row of the list. The player's own also has `own`.
 * @csspart rank - The rank that the host's source gave the latest result.
 * @csspart name - The field that asks for a name.
 * @csspart button - Every button. Each also has one of `period`, `watch`, `save` and `retry`, or with `leagues` one of `league`, `new-league`, `join`, `cancel`, `invite`, `members`, `renew`, `remove` and `leave`.
 * @csspart member - A row in the list of a league's members.
 */
export class ScoreBoard extends withSettings(settings) {
  static override styles = [tokenStyles, widgetCardStyles, boardStyles, nameFieldStyles];

  static override properties = { source: { attribute: false } };

  /** The host's own store, `{ list, submit }`, in place of this browser's. */
  source?: ScoreSource;

  readonly #services = createServices(this, { game: null, scope: 'score-board', english: strings });

  /** Resolves once the board is drawn. */
  readonly ready: Promise<void> = this.updateComplete.then(() => {});

  readonly #schema = { ...settings, for: gameId(this), theme: themeOption };
  readonly #follower = new Follower(this, () => this.#services.settings.read(this.#schema).for);
  readonly #scores = new Scores({
    events: this.#services.events,
    source: () => this.source ?? undefined,
    limit: () => this.#services.settings.read(this.#schema).limit,
    day: () => this.#services.settings.read(this.#schema).day,
    league: () => this.#leagues?.panel.leagues.shown?.id,
    place: () => this.#place,
    changed: () => this.requestUpdate(),
    listFailed: () => void this.#leagues?.panel.leagues.refresh(),
    nameRefused: (result, message) => void this.#askAgain(result, message),
    entered: (name) => this.#tellTabs?.(name),
  });
  /** The name field in the game's result. */
  readonly #addon = new Addon('ranking', nameFieldStyles);
  /** The player's latest result, whether a name has been given for it, and why the last was refused. */
  #own:
    | { followed: Followed; result: Result; points: number; isNamed: boolean; refusal?: string }
    | undefined;
  /** A result that is short of room does not show its name field. */
  #isFieldInResult = false;
  #cannotWatch = false;
  #leagueCode: typeof LeagueCode | 'fetching' | undefined;
  /** Those of one player, as of one revision of the standing. */
  #leagues: { player: string; revision: number; panel: LeagueCode.LeaguePanel } | undefined;
  /** Counts the times that it has looked for its game, so that a slow answer cannot replace a later one. */
  #turns = 0;
  #tellTabs: ((name: string) => void) | undefined;

  constructor() {
    super();
    whileConnected(this, (signal) => {
      const scores = this.#scores;
      const namer = (runId: string, name: string): void => void this.#name(runId, name);
      this.#tellTabs = openChannel(
        'scores',
        signal,
        (name) => name === scores.name && void scores.list(),
      );
      this.#follower.listen(signal, () => void this.#follow());
      this.#follower.hear('game-start', signal, () => (this.#cannotWatch = false));
      this.#follower.hear('game-over', signal, ({ target, detail }) => {
        if (target === this.#follower.game) void this.#onGameOver(detail);
      });
      addEventListener('online', () => void scores.refresh(), { signal });
      namers.add(namer);
      // Drawing may resize things, which an observer's own callback must not do.
      const result = new ResizeObserver(() => setTimeout(() => this.#lookAtResult()));
      result.observe(this.#addon.element);
      signal.addEventListener('abort', () => {
        namers.delete(namer);
        result.disconnect();
        this.#addon.element.remove();
        scores.follow(undefined);
      });
      if (this.hasUpdated) void this.#follow();
    });
  }

  /** Lists the scores again, and sends any that wait. */
  refresh(): Promise<void> {
    return this.#scores.refresh();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated || changed.has('for')) void this.#follow();
    const missed = !this.hasUpdated && gameEntries.get(this.#follower.game!)?.earlyResult;
    if (missed) void this.#onGameOver(missed);
    this.#followLeagues();
    if (!this.hasUpdated) return;
    // A framework may give an equal source at each render, which should not blank the list.
    if (changed.has('source') && !changed.get('source') !== !this.source) this.#scores.reload();
    else if (['source', 'limit', 'day'].some((name) => changed.has(name)))
      void this.#scores.refresh();
  }

  protected override render(): TemplateResult {
    const { text, written } = this.#services.translator;
    const { entries, followed, deliveries, day } = this.#scores;
    const subject = [followed?.title, day && dateText(text, day)].filter(Boolean).join(' · ');
    const retry = html`<button
      type="button"
      part="button retry"
      @click=${() => this.#scores.refresh()}
    >
      ${text('retry')}
    </button>`;
    const notice = (key: BoardKey, canRetry = false, words = text(key)): TemplateResult =>
      html`<div class="notice">${words}${canRetry ? retry : nothing}</div>`;
    const isListed = Array.isArray(entries) && entries.length > 0;
    const isPast = !!day && day < followed!.home!.standing.today;
    const absence =
      entries === 'loading'
        ? 'loading'
        : entries === 'failed'
          ? 'listFailed'
          : isPast
            ? 'noScoresThen'
            : 'noScores';
    const ownRun = this.#own?.result.runId;
    const delivery = deliveries.get(ownRun!);
    const isUnsent = [...deliveries.values()].some(({ kind }) => kind === 'failed');
    const { theme } = this.#services.settings.read(this.#schema);
    return html`<div class="root ${theme}" part="panel">
      <div class="sheet" lang=${written.lang} dir=${written.dir}>
        <div id="heading">
          <slot name="title">${text('scores')}</slot>
          ${subject ? html`<small>${subject}</small>` : nothing}
        </div>
        ${this.#leagues?.panel.renderAbove(text)}${renderPeriods(text, this.#scores)}${this.#renderStanding(!this.#isFieldInResult)}
        ${isListed ? renderTable(text, followed!.rankBy, entries, ownRun, (entry) => void this.#watch(entry)) : nothing}
        <div role="status">
          ${isListed ? nothing : notice(absence, entries === 'failed')}
          ${isUnsent ? notice('unsent', entries !== 'failed') : nothing}
          ${delivery?.kind === 'refused' ? notice('refused', false, delivery.message) : nothing}
          ${this.#cannotWatch ? notice('cannotWatch') : nothing}
        </div>
        ${this.#leagues?.panel.renderBelow(text)}
      </div>
    </div>`;
  }

  protected override updated(): void {
    if (this.#asksInResult) this.#addon.showIn(this.#follower.game!, this.#renderStanding(true));
    else this.#addon.element.remove();
    this.#lookAtResult();
  }

  protected override getUpdateComplete(): Promise<boolean> {
    return whenDrawn(this.#services, () => super.getUpdateComplete());
  }

  /** Its place among the boards of the same game. */
  get #place(): number {
    const all = [
      ...(this.getRootNode() as ParentNode).querySelectorAll<ScoreBoard>(this.localName),
    ];
    return Math.max(0, all.filter((one) => one.for === this.for).indexOf(this));
  }

  get #asksName(): boolean {
    const own = this.#own;
    const isShown = own && nameOfRanking(own.followed) === this.#scores.name;
    return !!isShown && !own.isNamed && own.result.score > 0 && this.#scores.lists(own.result);
  }

  /** The board may be far down the page, so the question is also put in the result, unless another board has. */
  get #asksInResult(): boolean {
    const { game } = this.#follower;
    const asker = game?.querySelector(':scope > [slot=ranking]');
    const isFree = !asker?.shadowRoot || asker === this.#addon.element;
    const isItsResult = game?.status === 'over' && game.score === this.#own?.points;
    return (this.#asksName || !!this.#rank) && isItsResult && isFree;
  }

  /** Where the host's source has ranked the latest result. */
  get #rank(): { rank: number; total: number } | undefined {
    const own = this.#own;
    const isShown = own && nameOfRanking(own.followed) === this.#scores.name;
    return isShown ? this.#scores.deliveries.get(own.result.runId)?.place : undefined;
  }

  /** The name is asked for in one place: in the result if that shows the field, and else here. */
  #lookAtResult(): void {
    const isShown = !!this.#addon.element.shadowRoot!.querySelector('input')?.offsetHeight;
    if (isShown === this.#isFieldInResult) return;
    this.#isFieldInResult = isShown;
    queueMicrotask(() => this.requestUpdate());
  }

  #renderStanding(mayAsk: boolean): TemplateResult {
    const place = this.#rank;
    const rank = place && rankText(this.#services.translator.text, place.rank, place.total);
    return html`${rank ? html`<div part="rank">${rank}</div>` : nothing}${mayAsk ? this.#renderNameField() : nothing}`;
  }

  #renderNameField(): unknown {
    if (!this.#asksName) return nothing;
    const { text } = this.#services.translator;
    const { runId, name, score } = this.#own!.result;
    return renderNameField(
      text,
      this.#own!.refusal ??
        text('askName', { score: figureWords(text, this.#own!.followed.rankBy, score) }),
      name,
      (given) => {
        const { game } = this.#follower;
        game?.focus({ preventScroll: true });
        gameEntries.get(game!)?.guardPresses();
        for (const namer of namers) namer(runId, given);
      },
    );
  }

  #followLeagues(): void {
    const scores = this.#scores;
    const { server, followed } = scores;
    const changed = (): void => this.requestUpdate();
    if (!this.#services.settings.read(this.#schema).leagues || !server)
      return void (this.#leagues = undefined);
    if (!this.#leagueCode) {
      this.#leagueCode = 'fetching';
      void this.#services.fetcher
        .fetch(() => import('./league-panel.js'))
        .then((code) => {
          for (const styles of code.styles) adoptStyles(this.shadowRoot!, styles);
          this.#leagueCode = code;
          changed();
        });
    }
    if (this.#leagueCode === 'fetching') return;
    const { player, revision } = followed!.home!.standing;
    const known = this.#leagues?.player === player ? this.#leagues : undefined;
    if (known && known.revision !== revision) void known.panel.leagues.refresh();
    const relist = (): void => {
      scores.reload();
      changed();
    };
    const needsSignIn = (): boolean => !!scores.followed?.home?.standing.needsSignIn;
    const isClosed = (): boolean => scores.followed?.home?.standing.barred === 'closed';
    const owner = {
      server,
      player,
      usesStorage: followed!.usesStorage,
      needsSignIn,
      isClosed,
      changed,
      relist,
    };
    this.#leagues = {
      player,
      revision,
      panel: known?.panel ?? new this.#leagueCode.LeaguePanel(owner),
    };
  }

  /** Switches to the ranking that the followed game is in now. */
  async #follow(): Promise<void> {
    const follower = this.#follower;
    const turn = ++this.#turns;
    const { game, menu, current } = follower;
    if (current) return this.#scores.follow(current);
    // A game that is between two saves keeps its list until the next has loaded, unless that was another player's.
    const { followed } = this.#scores;
    const player = followed?.home?.standing.player;
    const isOthers = !!player && player !== gameEntries.get(followed.game!)?.player();
    if (isOthers || (!followed && (game || menu || follower.isAwaited))) this.#scores.wait();
    if (follower.isAwaited) return;
    const lastPlayed = game ? undefined : await menu?.lastPlayed();
    if (!game && turn === this.#turns && this.isConnected) this.#scores.follow(lastPlayed);
  }

  async #onGameOver(detail: GameEventMap['game-over']['detail']): Promise<void> {
    const { runId, assisted, ranked, replay } = detail;
    const { game } = this.#follower;
    if (!ranked || !game || this.#scores.server) return;
    // A listener may have started the next game already, so the ranking is taken from the event.
    const rankBy = gameEntries.get(game)!.rankBy();
    const followed = { address: addressOf(game, detail)!, usesStorage: !game.noSave, rankBy };
    const score = figureOf(rankBy, { ...detail, won: true });
    void this.#follow();
    const name = cleanName(
      (await patiently(readChoice('name', followed.usesStorage))) ?? choicesMade.get('name'),
    );
    const result = { runId, name, score, assisted, replay, time: Date.now() };
    this.#own = { followed, result, points: detail.score, isNamed: false };
    // It is entered at once, so that a player who walks away from the question loses nothing.
    await this.#scores.enter(followed, result);
  }

  async #name(runId: string, name: string): Promise<void> {
    const own = this.#own;
    if (own?.result.runId !== runId) return;
    own.isNamed = true;
    this.requestUpdate();
    if (name === own.result.name) return;
    writeChoice('name', name, own.followed.usesStorage);
    await this.#scores.enter(own.followed, (own.result = { ...own.result, name }));
  }

  /** A name that the source refuses is asked for again, and is not remembered. */
  async #askAgain({ runId, name }: Result, message: string | undefined): Promise<void> {
    const own = this.#own;
    if (own?.result.runId === runId) {
      own.result = { ...own.result, name: '' };
      own.isNamed = false;
      own.refusal = message || this.#services.translator.text('nameRefused');
    }
    const usesStorage = this.#scores.followed?.usesStorage ?? false;
    if ((await readChoice('name', usesStorage)) === name) writeChoice('name', '', usesStorage);
  }

  async #watch({ load }: Row): Promise<void> {
    await this.#follower.menu?.reveal();
    const { game } = this.#follower;
    const watching = load!()
      .then((replay) => game!.watch(replay))
      .then(
        () => true,
        () => false,
      );
    this.#cannotWatch = !(await watching);
    this.requestUpdate();
    if (!this.#cannotWatch) game!.focus();
  }
}
