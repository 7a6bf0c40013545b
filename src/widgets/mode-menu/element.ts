import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { flag, keyword, text, type OptionsOf } from '../../core/option.js';
import { quote } from '../../core/values.js';
import { whenGamepadIsIn } from '../../platform/input/gamepad-presence.js';
import { patiently } from '../../platform/storage/patience.js';
import { attributesFor } from '../../shell/settings.js';
import { maySound } from '../../shell/sound/permission.js';
import { soundOption } from '../../shell/sound/sound-option.js';
import { SoundingElement } from '../../shell/sounding-element.js';
import { boxStyles, renderBox } from '../../shell/view/box.js';
import { themeOption, tokenStyles } from '../../shell/view/tokens.js';
import type { PublicGame } from '../public-game.js';
import type { Mode } from './mode.js';
import { entranceOf, isFocusFree, navigateByKey } from './navigation.js';
import { renderPanel, type MenuView, type Panel } from './panels.js';
import { gamesOption, Roster } from './roster.js';
import { SoundSwitches } from './sound-switches.js';
import { locales, strings, type MenuKey } from './strings.js';
import { menuStyles } from './styles.js';

export const schema = {
  games: gamesOption,
  sound: { ...soundOption, default: 'effects music voice' },
  theme: themeOption,
  keys: keyword('focus', 'page'),
  saveKey: text,
  noSave: flag,
};

declare global {
  interface GlobalEventHandlersEventMap {
    'mode-select': CustomEvent<{ game: string; resume: boolean }>;
  }
}

/**
 * A whole arcade: a home panel, a choice of games, and how to play them. With game elements as
 * children it offers those, each named by its `label`; with none, the games of the catalogue.
 *
 * @tag mode-menu
 *
 * @fires mode-select - A game was chosen: `game`, `resume`. Cancel it to route by yourself.
 * @fires game-error - An attribute is bad, or code did not load: `code`, `message`.
 *
 * @slot title - Replaces the title of the home panel.
 * @slot about - The host's own text, after how to play.
 *
 * @csspart panel - Whichever panel is on show.
 * @csspart card - A mode's card.
 * @csspart button - Every button. Each also has one of `play`, `about`, `back`, `continue`, `new-game`, `retry`, `effects`, `music` and `voice`.
 */
export class ModeMenu extends SoundingElement<MenuKey> {
  /** @internal */
  static override styles = [tokenStyles, boxStyles, menuStyles];

  /** @internal */
  static override properties = attributesFor(schema);

  /**
   * Slots are filled by hand, so that the host's children need no `slot` attribute.
   * @internal
   */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', slotAssignment: 'manual' };

  /** @internal */
  static shape = 0.72;

  /** With no children, the games to offer, such as `2048 ball-pool`. All of them if not set. */
  games?: string | string[];

  /** Passed on to the games. */
  keys?: 'focus' | 'page';

  /** Passed on to the games. */
  saveKey?: string;

  /** Touches no storage, and is passed on to the games. */
  noSave: boolean = false;

  /** Resolves once the menu is drawn. */
  readonly ready: Promise<void> = this.updateComplete.then(() => {});

  readonly #roster = new Roster(this, () => this.showMenu());
  readonly #switches = new SoundSwitches(this);
  readonly #children = new MutationObserver(() => this.requestUpdate());
  #settings!: OptionsOf<typeof schema>;
  #panel: Panel | undefined = 'home';
  #current: Mode | undefined;
  /** Counts the player's steps, so that a game that loads late does not override a later one. */
  #steps = 0;
  #cards: Promise<unknown> | undefined;
  #connection: AbortController | undefined;

  constructor() {
    super({ scope: 'mode-menu', english: strings, locales }, null);
    this.addEventListener('keydown', (event) =>
      navigateByKey(event, this.shadowRoot!, this.#panel !== 'home' && (() => this.#go('home'))),
    );
    this.addEventListener('click', () => this.requestUpdate());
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
      modes.find(({ listing }) => [listing.id, listing.tag].includes(String(game)));
    if (mode && options?.resume === undefined) await patiently(this.#survey());
    if (mode) return this.#choose(mode, options?.resume ?? mode.canContinue);
    const known = modes.map(({ label, listing }) => label ?? listing.id).join(', ');
    throw RangeError(`Unknown game ${quote(game)}: this menu offers ${known}.`);
  }

  /** Goes back to the choice of games. The game on show is kept. */
  showMenu(): void {
    void this.#go('modes');
  }

  /** @internal */
  get soundKinds(): string {
    return this.#switches.on.join(' ');
  }

  /** @internal */
  get mayUseStorage(): boolean {
    return !this.#settings.noSave;
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#children.observe(this, {
      childList: true,
      subtree: true,
      attributeFilter: ['label', 'slot'],
    });
    const { signal } = (this.#connection = new AbortController());
    whenGamepadIsIn(signal, () => {
      this.load(import('./gamepad-control.js')).then(
        ({ connectGamepad }) => connectGamepad(this, signal),
        () => {},
      );
    });
    this.requestUpdate();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#children.disconnect();
    this.#connection?.abort();
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#settings = this.reader.read(schema);
    this.reportBadSettings();
    this.#switches.allowed = this.#settings.sound;
    const roster = this.#roster;
    const isNew = roster.gather(this.#settings.games);
    if (this.#current && !roster.modes.includes(this.#current)) {
      this.#current = undefined;
      this.#panel ??= 'modes';
    }
    this.#pass();
    if (changed.has('muted') && (this.hasUpdated || this.muted)) roster.mute(this.muted);
    this.#cards = roster.translate(this.language.tag, () => this.requestUpdate());
    if (this.#panel === 'modes' && (isNew || changed.has('saveKey') || changed.has('noSave')))
      void this.#survey();
  }

  protected override firstUpdated(): void {
    this.restoreMuteChoice();
    void this.#switches.restore();
  }

  protected override render(): TemplateResult {
    const view: MenuView = {
      text: this.text,
      modes: this.#roster.modes,
      switches: this.#switches.positions,
      stringsOf: (mode) => {
        const usual = this.#roster.stringsOf(mode);
        const own = (key: keyof typeof usual): string =>
          this.strings?.[`${mode.listing.id}.${key}`] ?? usual[key];
        return { title: own('title'), tagline: own('tagline'), about: own('about') };
      },
      go: (panel) => void this.#go(panel),
      choose: (mode, resume) => void this.#choose(mode, resume),
      toggle: (kind) => this.#switches.toggle(kind),
    };
    const panel = this.#panel
      ? html`<div class="root ${this.#settings.theme}" lang=${this.textLanguage}>
          ${renderPanel(this.#panel, view)}
        </div>`
      : nothing;
    const { display } = getComputedStyle(this);
    return renderBox(display, ModeMenu.shape, html`${panel}<slot class="game"></slot>`);
  }

  protected override updated(): void {
    const children = [...this.children];
    for (const slot of this.renderRoot.querySelectorAll('slot')) {
      const isShown = (child: Element): boolean =>
        slot.name ? child.slot === slot.name : !this.#panel && child === this.currentGame;
      slot.assign(...children.filter(isShown));
    }
    const isInUse = this.#steps > 0 || this.matches(':focus-within');
    if (isInUse && maySound(this) && this.soundKinds.includes('music')) {
      this.startHelper(() => import('./music.js'));
    }
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#cards;
    return super.getUpdateComplete();
  }

  #pass(): void {
    const { theme, keys, saveKey, noSave } = this.#settings;
    const attributes = {
      sound: this.soundKinds || 'none',
      theme,
      keys,
      'save-key': saveKey || null,
      'no-save': noSave ? '' : null,
    };
    this.#roster.pass(this.text('menu'), attributes, {
      strings: this.strings,
      sounds: this.sounds,
    });
  }

  /** A card whose save cannot be read simply has no best score, and nothing to continue. */
  async #survey(): Promise<void> {
    const { saveKey, noSave } = this.#settings;
    await Promise.allSettled(
      this.#roster.modes.map((mode) => mode.survey(noSave ? undefined : saveKey || 'default')),
    );
    this.requestUpdate();
  }

  async #go(panel: Panel): Promise<void> {
    const from = this.#panel;
    const [takesFocus, preventScroll] = [isFocusFree(this), !this.matches(':focus-within')];
    const step = ++this.#steps;
    // The cards have to be current before the focus lands on one.
    if (panel === 'modes') await patiently(this.#survey());
    if (step !== this.#steps) return;
    this.#panel = panel;
    this.requestUpdate();
    await this.updateComplete;
    const lastPlayed = this.#roster.modes.indexOf(this.#current!);
    if (takesFocus) entranceOf(this.renderRoot, from, lastPlayed)?.focus({ preventScroll });
  }

  async #choose(mode: Mode, resume: boolean): Promise<boolean> {
    const detail = { game: mode.listing.id, resume };
    const choice = new CustomEvent('mode-select', {
      detail,
      bubbles: true,
      composed: true,
      cancelable: true,
    });
    if (!this.dispatchEvent(choice)) return false;
    const step = ++this.#steps;
    Object.assign(mode, { loading: 'busy', wasResuming: resume });
    this.requestUpdate();
    mode.loading = await this.load(mode.define()).then(
      () => undefined,
      () => 'failed' as const,
    );
    this.requestUpdate();
    if (mode.loading) {
      this.#panel = 'modes';
      void this.#survey();
      await this.updateComplete;
      if (isFocusFree(this)) this.renderRoot.querySelector<HTMLElement>('[part~=retry]')?.focus();
    }
    if (mode.loading || step !== this.#steps) return false;

    const takesFocus = isFocusFree(this);
    const game = (mode.element ??= this.appendChild(
      document.createElement(mode.listing.tag) as PublicGame,
    ));
    this.#pass();
    if (this.muted) game.muted = true;
    this.#current = mode;
    this.#panel = undefined;
    game.stopWatching();
    if (resume) game.resume();
    else game.newGame();
    await Promise.all([game.ready, this.updateComplete]);
    if (takesFocus) game.focus({ preventScroll: true });
    return true;
  }
}
