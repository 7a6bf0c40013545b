import type { LitElement, ReactiveController } from 'lit';
import { connectedGamepads } from '../../platform/input/gamepad-presence.js';
import { isOutsideControls, keyboard } from '../../platform/input/keyboard.js';
import { listening, type Control, type InputSource } from '../../platform/input/source.js';
import { pageWide } from '../../platform/page-wide.js';

/** What input needs to know of a game. */
export interface Player {
  readonly element: LitElement;
  /** The controls that the game has a use for. */
  readonly controls: readonly Control[];
  takesPageKeys(): boolean;
  /** Whether the player's moves are taken now: ready, not over, and with no dialog open. */
  isInPlay(): boolean;
  press(control: Control): boolean;
  release(control: Control): void;
  undo(): void;
  togglePause(): void;
  load<Module>(fetching: Promise<Module>): Promise<Module>;
}

/** The games on this page, the last used first. */
export const players = pageWide('players', () => [] as Player[]);

function isShown({ element }: Player): boolean {
  return element.getClientRects().length > 0;
}

/** Connects a game's input sources while it is on a page, and decides which keys are its own. */
export class InputController implements ReactiveController {
  readonly #player: Player;
  readonly #connections = new Map<object, () => void>();
  #stopListening: (() => void) | undefined;

  constructor(player: Player) {
    this.#player = player;
    player.element.addController(this);
  }

  hostConnected(): void {
    const player = this.#player;
    const { element } = player;
    players.push(player);
    this.#stopListening = listening((signal) => {
      const keys = keyboard(element, {
        takes: (control, at) => this.#takesKey(control, at),
        release: player.release,
      });
      signal.addEventListener('abort', keys.connect(player.press));
      for (const type of ['pointerdown', 'focusin']) {
        element.addEventListener(type, () => this.#markUsed(), { signal });
      }
      const loadGamepad = (): void => {
        player.load(import('./gamepad-control.js')).then(
          ({ connectGamepad }) => connectGamepad(player, signal),
          () => {},
        );
      };
      if (connectedGamepads().length > 0) loadGamepad();
      else addEventListener('gamepadconnected', loadGamepad, { signal, once: true });
    });
    // The sources that are kept in step at each update have to be connected again.
    element.requestUpdate();
  }

  hostDisconnected(): void {
    players.splice(players.indexOf(this.#player), 1);
    this.#stopListening?.();
    this.keepConnected([], () => false);
  }

  #markUsed(): void {
    const index = players.indexOf(this.#player);
    if (index > 0) players.unshift(...players.splice(index, 1));
  }

  /** Connects the sources that are new to this list, and stops those that have left it. */
  keepConnected<Move>(sources: readonly InputSource<Move>[], send: (move: Move) => boolean): void {
    for (const [source, stop] of this.#connections) {
      if (sources.includes(source as InputSource<Move>)) continue;
      this.#connections.delete(source);
      guarded(stop);
    }
    for (const source of this.#player.element.isConnected ? sources : []) {
      if (this.#connections.has(source)) continue;
      this.#connections.set(source, () => {});
      const sendWhileConnected = (move: Move): boolean =>
        this.#connections.has(source) && send(move);
      guarded(() => this.#connections.set(source, source.connect(sendWhileConnected)));
    }
  }

  #takesKey(control: Control, target: Element): boolean {
    const player = this.#player;
    if (!player.controls.includes(control)) return false;
    if (target.getRootNode() === player.element.shadowRoot) {
      // Enter and Space belong to a button that has the focus.
      return target.localName !== 'button' || (control !== 'confirm' && control !== 'special');
    }
    const forPageKeys = (other: Player): boolean => other.takesPageKeys() && isShown(other);
    return player.isInPlay() && players.find(forPageKeys) === player && isOutsideControls(target);
  }
}

/** A host's faulty source is the host's error to see, and must not stop the game. */
function guarded(action: (() => unknown) | undefined): void {
  try {
    action?.();
  } catch (error) {
    reportError(error);
  }
}
