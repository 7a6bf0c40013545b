import { text, type Option } from '../core/option.js';
import type { RankBy } from '../core/rules.js';
import { pageWide, RELEASE } from '../platform/page-wide.js';
import type { Address } from '../platform/storage/save-slot.js';
import type { Home } from '../runtime/home.js';
import { gameEntries, standingListeners } from '../runtime/registry.js';
import { addressOf, type GameTag } from './game-tag.js';

/** The game that a widget is about. */
export interface Followed {
  address: Address;
  usesStorage: boolean;
  rankBy: RankBy;
  /** Its name, where it is one of a menu's. */
  title?: string;
  game?: GameTag | undefined;
  home?: Home | undefined;
}

/** What a widget can learn of a menu, beyond the surface that hosts use. */
export interface MenuEntry {
  /** The name of the game on show or last shown. */
  currentTitle(): string;
  /** The game that was last played, on an earlier visit. */
  lastPlayed(): Promise<Followed | undefined>;
  /** The same, or else a daily hub's first game, as an element that is made if need be. */
  lastGame(): Promise<{ game: GameTag; title: string } | undefined>;
  /** Puts the one or the other on show, just as it is. */
  reveal(): Promise<unknown>;
}

export const menuEntries = pageWide('menu-entries', () => new WeakMap<Element, MenuEntry>());

function elementById(widget: Element, id: string): Element | null {
  return (
    (widget.getRootNode() as Partial<Document>).getElementById?.(id) ??
    widget.ownerDocument.getElementById(id)
  );
}

/** The `for` attribute. An id that nothing has is no fault, as the game may come later. */
export function gameId(widget: Element): Option<string> {
  return {
    ...text,
    allowed: 'the id of a game or a <mode-menu>',
    parse(input) {
      const id = text.parse(input);
      return id && elementById(widget, id)?.localName.includes('-') === false ? undefined : id;
    },
  };
}

/** Finds what a widget's `for` names, in its own tree or the document. */
export class Follower {
  readonly #widget: Element;
  readonly #id: () => string;

  constructor(widget: Element, id: () => string) {
    this.#widget = widget;
    this.#id = id;
  }

  /** The game itself, or a menu's current one. */
  get game(): GameTag | undefined {
    const target = this.#target;
    const game =
      target && 'currentGame' in target ? (target.currentGame as Element | null) : target;
    return game && gameEntries.has(game) ? (game as GameTag) : undefined;
  }

  /** What its markup says, which is known before its code has come. */
  get looksDaily(): boolean {
    return !!this.#target?.matches('[seed=daily i], [day]');
  }

  /** What it names has yet to get its code. */
  get isAwaited(): boolean {
    return this.#target?.matches(':not(:defined)') ?? false;
  }

  get menu(): MenuEntry | undefined {
    return menuEntries.get(this.#target!);
  }

  /** `undefined` while there is no game, or it is between two saves. */
  get current(): Followed | undefined {
    const { game } = this;
    const address = game && addressOf(game);
    if (!address) return undefined;
    const entry = gameEntries.get(game)!;
    const [home, rankBy] = [entry.home(), entry.rankBy()];
    return {
      address,
      rankBy,
      usesStorage: !game.noSave,
      title: this.menu?.currentTitle(),
      game,
      home,
    };
  }

  /** Calls back whenever another game or save may have become the one to follow, or its standing has changed. */
  listen(signal: AbortSignal, onChange: () => void): void {
    // A menu that returns to a game that it has kept starts none.
    this.hear('mode-select', signal, () => setTimeout(onChange));
    this.hear('game-start', signal, onChange);
    const onStanding = (game: Element): unknown => this.#target?.contains(game) && onChange();
    standingListeners.add(onStanding);
    signal.addEventListener('abort', () => standingListeners.delete(onStanding));
    const tag = this.#target?.localName;
    if (!tag?.includes('-')) return;
    void customElements.whenDefined(tag).then(() => {
      this.#warnOfOtherRelease();
      setTimeout(onChange);
    });
  }

  #warnOfOtherRelease(): void {
    const target = this.#target;
    const isGameOrMenu = target && ('exportSave' in target || 'showMenu' in target);
    if (!isGameOrMenu || gameEntries.has(target) || this.menu) return;
    console.warn(
      `<${this.#widget.localName}> of arcade-elements ${RELEASE} cannot follow <${target.localName}>, which is of another release. Load both from the same files.`,
    );
  }

  /** The game may not exist yet. Its events are heard on their way down, before anyone can stop them. */
  hear<Type extends keyof GlobalEventHandlersEventMap>(
    type: Type,
    signal: AbortSignal,
    listener: (event: GlobalEventHandlersEventMap[Type]) => void,
  ): void {
    const widget = this.#widget;
    for (const root of new Set([widget.getRootNode(), widget.ownerDocument]))
      root.addEventListener(type, listener as EventListener, { capture: true, signal });
  }

  get #target(): Element | null {
    return this.#widget.isConnected ? elementById(this.#widget, this.#id()) : null;
  }
}
