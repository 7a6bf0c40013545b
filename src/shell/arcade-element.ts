import { LitElement, type CSSResult, type PropertyDeclarations } from 'lit';
import { messageOf } from '../core/values.js';
import { GameEvents } from './events.js';
import { LanguageController, type Blanks, type Texts } from './language.js';
import { SettingsReader } from './settings.js';
import { adoptStyles } from './view/adopt-styles.js';

/**
 * What games and widgets all have: texts, a theme, and errors that reach the host.
 *
 * @cssprop --arcade-accent - The main button, focus rings and highlights.
 * @cssprop --arcade-background - The card behind everything, and dialogs.
 * @cssprop --arcade-text - Text and icons outside the board.
 * @cssprop --arcade-radius - The board's corner radius, from which the others follow.
 * @cssprop --arcade-font - The font family. Without it, all but the board takes the page's.
 */
export abstract class ArcadeElement<Key extends string = never> extends LitElement {
  /** @internal */
  static override properties: PropertyDeclarations = { strings: { attribute: false } };

  /** With `auto`, the colours follow the device's light or dark setting. */
  theme: 'auto' | 'light' | 'dark' = 'auto';

  /** Replaces texts by key. With `lang`, a whole table adds a language. */
  strings: Partial<Record<string, string>> = {};

  /** @internal */
  readonly language: LanguageController<Key>;
  /** @internal */
  readonly text: (key: Key, blanks?: Blanks) => string;
  /** @internal */
  readonly events: GameEvents;
  /** @internal */
  readonly reader = new SettingsReader(this);

  #hasHelper = false;

  constructor(texts: Texts<Key>, game: string | null) {
    super();
    this.events = new GameEvents(this, game);
    this.language = new LanguageController(this, texts);
    this.text = this.language.text;
  }

  /**
   * Awaits code that is fetched on demand, and tells the host if it does not come.
   * @internal
   */
  async load<Module>(fetching: Promise<Module>): Promise<Module> {
    try {
      return await fetching;
    } catch (error) {
      this.events.error(
        'load-failed',
        `Part of <${this.localName}> did not load: ${messageOf(error)}`,
      );
      throw error;
    }
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    adoptStyles(
      this.shadowRoot!,
      ...((this.constructor as typeof LitElement).elementStyles as CSSResult[]),
    );
  }

  protected override createRenderRoot(): ShadowRoot {
    return this.attachShadow((this.constructor as typeof LitElement).shadowRootOptions);
  }

  /** Fetches and starts the element's one long-lived helper, such as an opponent, unless it has it. */
  protected startHelper(fetch: () => Promise<{ default: new (host: never) => unknown }>): void {
    if (this.#hasHelper) return;
    this.#hasHelper = true;
    this.load(fetch()).then(
      ({ default: Helper }) => new Helper(this as never),
      () => (this.#hasHelper = false),
    );
  }

  /** The language that the texts are in. A host that gives its own speaks the page's. */
  protected get textLanguage(): string {
    return Object.keys(this.strings ?? {}).length > 9 ? this.language.tag : this.language.spoken;
  }

  /** Ends a round of reading settings, and tells of those that have newly gone bad. */
  protected reportBadSettings(): void {
    for (const problem of this.reader.takeNewProblems()) {
      console.warn(problem);
      this.events.add('game-error', { code: 'bad-attribute', message: problem });
    }
    // Not during an update, where a listener's changes would go undrawn.
    queueMicrotask(this.events.send);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.language.fetching;
    return super.getUpdateComplete();
  }
}
