import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { OptionsOf } from '../../core/option.js';
import { isDailySeed } from '../../core/seed.js';
import { quote } from '../../core/values.js';
import { whileConnected } from '../../element/connection.js';
import { boxStyles, renderBox } from '../../element/frame/box.js';
import { createServices, whenDrawn } from '../../element/services.js';
import { tokenStyles } from '../../element/styles/tokens.js';
import { whenGamepadIsIn } from '../../platform/input/gamepad-presence.js';
import { PressGuard } from '../../platform/input/press-guard.js';
import { codeInAddress } from '../../platform/link-code.js';
import { patiently } from '../../platform/storage/patience.js';
import { gameEntries, standingListeners } from '../../runtime/registry.js';
import { menuEntries } from '../followed-game.js';
import { addressOf, type GameTag } from '../game-tag.js';
import { withSettings } from '../with-settings.js';
import { CardFacts } from './card-facts.js';
import { listings } from './generated-listings.js';
import { MenuSound } from './menu-sound.js';
import type { Mode } from './mode.js';
import { entranceOf, isFocusFree, navigateByKey } from './navigation.js';
import { renderPanel, titleOf, type Panel } from './panels.js';
import { attributesFor, strayChoices } from './passing.js';
import { Roster } from './roster.js';
import { allSettings, settings } from './settings.js';
import { strings } from './strings.js';
import { menuStyles, proportions } from './styles.js';

declare global {
  interface GlobalEventHandlersEventMap {
    'mode-select': CustomEvent<{ game: string; resume: boolean }>;
  }
}

/**
 * A whole arcade: a home panel, a choice of games, and how to play them. With game elements as
 * children it offers those, each named by its `label`; with none, the games of the catalogue.
 *
 * @fires mode-select - A game was chosen: `game`, `resume`. Cancel it to route by yourself.
 * @fires game-error - An attribute is bad, or code did not load: `code`, `message`.
 *
 * @slot title - Replaces the title of the home panel.
 * @slot about - The host's own text, after how to play.
 *
 * @csspart panel - Whichever panel is on show.
 * @csspart card - A mode's card.
 * @csspart done - On a daily's card, the mark that today's game is finished.
 * @csspart streak - On a daily's card, its streak.
 * @csspart button - Every button. Each also has one of `play`, `about`, `back`, `continue`, `earlier`, `new-game`, `cancel`, `retry`, `effects`, `music` and `voice`.
 */
export class ModeMenu extends withSettings(settings) {
  static override styles = [tokenStyles, boxStyles, menuStyles];

  /** Slots are filled by hand, so that the host's children need no `slot` attribute. */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', slotAssignment: 'manual' };

  readonly #services = createServices(this, { game: null, scope: 'mode-menu', english: strings });

  /** Resolves once the menu is drawn. */
  readonly ready: Promise<void> = this.updateComplete.then(() => {});

  readonly #roster = new Roster(
    this,
    () => this.showMenu(),
    () => this.requestUpdate(),
  );
  readonly #facts = new CardFacts({
    roster: this.#roster,
    fetcher: this.#services.fetcher,
    saveKey: () => (this.#settings.noSave ? undefined : this.#settings.saveKey || 'default'),
    mayChoose: () => this.#settings.choose.toLowerCase() !== 'none',
    setsRules: () => {
      const { seed, timeLimit, attempts } = this.#settings;
      return !!(seed || timeLimit) || attempts !== 'unlimited';
    },
    make: (mode) => this.#make(mode),
    redraw: () => this.requestUpdate(),
  });
  readonly #sound = new MenuSound(this, this.#services);
  readonly #guard = new PressGuard(this, () => this.#panel !== undefined);
  #panel: Panel | undefined = 'home';
  #current: Mode | undefined;
  /** The mode whose card asks whether to give up its game. */
  #asking: Mode | undefined;
  /** Counts the player's steps, so that a game that loads late does not override a later one. */
  #steps = 0;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => {
      const goBack = this.#asking
        ? () => this.#ask(undefined)
        : this.#panel !== 'home' && (() => this.#go('home'));
      if (navigateByKey(event, this.shadowRoot!, goBack)) this.#guard.lower();
    });
    this.addEventListener('click', () => this.requestUpdate());
    whileConnected(this, (signal) => {
      const children = new MutationObserver(() => this.requestUpdate());
      children.observe(this, {
        childList: true,
        subtree: true,
        attributeFilter: ['label', 'slot', 'data-from-menu'],
      });
      const onStanding = (game: Element): void => {
        if (this.#panel === 'modes' && this.contains(game)) void this.#refreshCards();
      };
      standingListeners.add(onStanding);
      signal.addEventListener('abort', () => {
        children.disconnect();
        standingListeners.delete(onStanding);
      });
      whenGamepadIsIn(signal, () => {
        const connect = async (): Promise<void> =>
          (await import('./menu-gamepad.js')).connectGamepad(this, this.#guard, signal);
        void this.#services.fetcher.fetch(connect);
      });
    });
    const titleOfMode = (mode: Mode): string => titleOf(this.#services.translator.text, mode);
    menuEntries.set(this, {
      currentTitle: () => titleOfMode(this.#current!),
      lastPlayed: async () => {
        const [mode = this.#firstShared, save] = (await this.#lastPlayed()) ?? [];
        const { element: game, home } = mode ?? {};
        const address = home?.leaderboard && addressOf(game!);
        if (address)
          return {
            address,
            rankBy: mode!.rankBy,
            usesStorage: !game!.noSave,
            title: titleOfMode(mode!),
            game,
            home,
          };
        return (
          save && {
            address: [save.game, save.key, save.variant, save.seed ?? ''],
            rankBy: save.rankBy ?? 'score',
            usesStorage: true,
            title: titleOfMode(mode!),
          }
        );
      },
      lastGame: async () => {
        const mode = await this.#likeliest();
        if (!mode) return undefined;
        await this.#services.fetcher.fetch(() => mode.define());
        return { game: this.#make(mode), title: titleOfMode(mode) };
      },
      reveal: async () => {
        const mode = this.#current ?? (await this.#likeliest());
        if (mode && this.#panel) await this.#choose(mode, 'as-it-is');
        mode?.keepOwnDay();
      },
    });
  }

  /** The game on show or last shown, or `null` before one is chosen. */
  get currentGame(): HTMLElement | null {
    return this.#current?.element ?? null;
  }

  /**
   * Chooses a game by id, label or child element, as its card's buttons do. Without `resume` it
   * continues a game in progress if there is one. Resolves to `true` once it is on show, and
   * `false` if the choice was cancelled or the game did not load.
   */
  async select(game: string | Element, options?: { resume?: boolean }): Promise<boolean> {
    await this.updateComplete;
    const { modes } = this.#roster;
    const mode =
      modes.find(({ element, label }) => element === game || label === game) ??
      modes.find(({ listing, element }) =>
        [listing.id, listing.tag, element?.localName].includes(String(game)),
      );
    if (mode && options?.resume === undefined) await patiently(this.#facts.refresh());
    const otherwise = options?.resume === undefined ? 'unless-under-way' : 'new';
    if (mode)
      return this.#choose(mode, (options?.resume ?? mode.canContinue) ? 'resume' : otherwise);
    const known = modes.map(({ label, listing }) => label ?? listing.id).join(', ');
    throw RangeError(`Unknown game ${quote(game)}: this menu offers ${known}.`);
  }

  /** Goes back to the choice of games. The game on show is kept. */
  showMenu(): void {
    void this.#go('modes');
  }

  protected override willUpdate(changed: PropertyValues): void {
    const roster = this.#roster;
    const { games, muted, seed } = this.#settings;
    if (!this.hasUpdated && isDailySeed(seed)) this.#panel = 'modes';
    const isNew = roster.gather(games);
    if (this.#current && !roster.modes.includes(this.#current)) {
      this.#current = undefined;
      this.#panel ??= 'modes';
    }
    this.#pass();
    this.#checkChoose();
    if (changed.has('muted') && (this.hasUpdated || muted)) roster.mute(muted);
    const isOtherwiseSet = Object.keys(settings).some((name) => changed.has(name));
    if (!this.hasUpdated) void this.#followLink();
    if (this.#panel === 'modes' && (isNew || isOtherwiseSet)) void this.#facts.refresh();
  }

  protected override render(): TemplateResult {
    const { text, written } = this.#services.translator;
    const { switches } = this.#sound;
    const panel =
      this.#panel &&
      renderPanel(this.#panel, {
        text,
        modes: this.#roster.modes,
        isHub: isDailySeed(this.#settings.seed),
        asking: this.#asking,
        switches: switches.positions,
        go: (next) => void this.#go(next),
        ask: (mode) => void this.#ask(mode),
        choose: (mode, resume) => void this.#choose(mode, resume ? 'resume' : 'unless-under-way'),
        finishEarlier: (mode) => void this.#choose(mode, 'earlier'),
        startOver: (mode) => void this.#choose(mode, 'new'),
        toggle: (kind) => switches.toggle(kind),
      });
    const root = html`<div class="root ${this.#settings.theme}">
      <div class="sheet" lang=${written.lang} dir=${written.dir}>${panel}</div>
    </div>`;
    return renderBox(
      getComputedStyle(this).display,
      proportions,
      html`${panel ? root : nothing}<slot class="game"></slot>`,
    );
  }

  protected override updated(): void {
    const children = [...this.children];
    for (const slot of this.renderRoot.querySelectorAll('slot')) {
      const isShown = (child: Element): boolean =>
        slot.name ? child.slot === slot.name : !this.#panel && child === this.currentGame;
      slot.assign(...children.filter(isShown));
    }
  }

  protected override getUpdateComplete(): Promise<boolean> {
    return whenDrawn(this.#services, () => super.getUpdateComplete());
  }

  get #settings(): OptionsOf<typeof allSettings> {
    return this.#services.settings.read(allSettings);
  }

  #make(mode: Mode): GameTag {
    const game = this.#roster.elementOf(mode);
    this.#pass();
    if (this.muted) game.muted = true;
    return game;
  }

  #pass(): void {
    const tables = { strings: this.strings, sounds: this.sounds };
    this.#roster.pass(this.#services.translator.text('menu'), (mode) => ({
      attributes: attributesFor(mode, this.#settings, this.#sound.switches.on),
      tables,
    }));
  }

  /** A name of one of our games is no mistake while that game is off the menu. */
  #checkChoose(): void {
    const roster = this.#roster;
    if (roster.hasUnknownChild) return;
    const { choose } = this.#settings;
    const stray = strayChoices(choose, [...listings, ...roster.modes.map((mode) => mode.listing)]);
    const problem = `none of its games has the option ${stray.map(quote).join(' or ')}`;
    if (stray.length > 0)
      this.#services.settings.report(
        'choose',
        problem,
        'The games get only the names that they know.',
      );
  }

  async #lastPlayed(): ReturnType<CardFacts['lastPlayed']> {
    await this.updateComplete;
    return this.#facts.lastPlayed();
  }

  /** Opens the game that a friend's link is for, or else one that can say what is wrong with it. */
  async #followLink(): Promise<void> {
    const [id] = (this.#settings.challenge && codeInAddress('challenge')?.split('.')) || [];
    const isInvited = codeInAddress('invite')?.startsWith('m');
    if (id === undefined && !isInvited) return;
    await this.updateComplete;
    const { modes } = this.#roster;
    const likely = modes.filter(({ listing, element }) =>
      isInvited ? element?.hasAttribute('server') : listing.id === id,
    );
    for (const mode of likely) {
      await this.#services.fetcher.fetch(() => mode.define());
      await this.#make(mode).ready;
    }
    const taker = likely.find(
      ({ element, home }) => gameEntries.get(element!)!.plan()?.isAside || home?.standing.isInvited,
    );
    const mode = taker ?? (isInvited ? undefined : (likely[0] ?? modes[0]));
    if (mode) await this.#choose(mode, 'as-it-is');
  }

  /** The first mode that has something to show before it has been played here. */
  get #firstShared(): Mode | undefined {
    return this.#roster.modes.find(({ today, home }) => today || home?.leaderboard);
  }

  #refreshCards(): Promise<unknown> {
    for (const mode of this.#roster.modes) mode.showToday();
    this.requestUpdate();
    return this.#facts.refresh();
  }

  async #likeliest(): Promise<Mode | undefined> {
    return (await this.#lastPlayed())?.[0] ?? this.#firstShared;
  }

  /** Draws what has taken the place of what was pressed, out of reach of a second press. */
  async #redraw(): Promise<void> {
    if (this.#guard.mayRepeat) this.#guard.raise();
    this.requestUpdate();
    await this.updateComplete;
  }

  async #ask(mode: Mode | undefined): Promise<void> {
    const index = this.#roster.modes.indexOf((mode ?? this.#asking)!);
    const takesFocus = isFocusFree(this);
    this.#asking = mode;
    await this.#redraw();
    if (takesFocus) entranceOf(this.renderRoot, undefined, index)?.focus({ preventScroll: true });
  }

  async #go(panel: Panel): Promise<void> {
    const from = this.#panel;
    const [takesFocus, preventScroll] = [isFocusFree(this), !this.matches(':focus-within')];
    const step = ++this.#steps;
    if (!this.hasUpdated) await this.updateComplete;
    // The cards have to be current before the focus lands on one.
    if (panel === 'modes') await patiently(this.#refreshCards());
    if (step !== this.#steps) return;
    this.#panel = panel;
    this.#asking = undefined;
    await this.#redraw();
    const lastPlayed = this.#roster.modes.indexOf(this.#current!);
    if (takesFocus) entranceOf(this.renderRoot, from, lastPlayed)?.focus({ preventScroll });
  }

  /** Fetches a mode's code. While that fails its card says so, and it is tried again. */
  async #define(mode: Mode): Promise<boolean> {
    if (await mode.fetchCode(this.#services.fetcher, () => this.requestUpdate())) return true;
    this.#panel = 'modes';
    void this.#facts.refresh();
    await this.updateComplete;
    if (isFocusFree(this)) this.renderRoot.querySelector<HTMLElement>('[part~=retry]')?.focus();
    return false;
  }

  /** A card that was drawn before storage answered may not know of a game, hence `unless-under-way`. */
  async #choose(
    mode: Mode,
    how: 'new' | 'unless-under-way' | 'resume' | 'earlier' | 'as-it-is',
  ): Promise<boolean> {
    const resume = how !== 'new' && how !== 'unless-under-way';
    const detail = { game: mode.listing.id, resume };
    const init = { detail, bubbles: true, composed: true, cancelable: true };
    if (!this.dispatchEvent(new CustomEvent('mode-select', init))) return false;
    const step = ++this.#steps;
    mode.wasResuming = resume;
    if (!(await this.#define(mode)) || step !== this.#steps) return false;

    const takesFocus = isFocusFree(this);
    const game = this.#make(mode);
    this.#current = mode;
    this.#panel = this.#asking = undefined;
    game.stopWatching();
    // The card has offered both days, so the game need not ask again.
    const { reason, unfinished } = mode.standing?.daily ?? {};
    if (how === 'earlier') mode.home?.goToUnfinished();
    else if (unfinished && reason === 'today' && how !== 'as-it-is') mode.home?.goToToday();
    if (how === 'new') game.newGame();
    const entry = gameEntries.get(game)!;
    if (how === 'unless-under-way') entry.newGameUnlessUnderWay();
    // A game hears keys and gamepads before the menu can stop them.
    if (this.#guard.mayRepeat) entry.guardPresses();
    await Promise.all([game.ready, this.#redraw()]);
    if (how === 'resume' || how === 'earlier') game.resume();
    if (takesFocus) game.focus({ preventScroll: true });
    return true;
  }
}
