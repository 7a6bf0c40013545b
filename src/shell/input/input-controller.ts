import type { ReactiveController } from 'lit';
import { whenGamepadIsIn } from '../../platform/input/gamepad-presence.js';
import { isOutsideControls, keyboard } from '../../platform/input/keyboard.js';
import { listening, type Control } from '../../platform/input/source.js';
import { isOnScreen } from '../../platform/on-screen.js';
import { pageWide } from '../../platform/page-wide.js';
import type { AnyGameElement } from '../game-element.js';

/** The games on this page, the last used first. */
export const games = pageWide('games', () => [] as AnyGameElement[]);

function takesPageKeys(game: AnyGameElement): boolean {
  return game.settings?.keys === 'page' && isOnScreen(game);
}

/** Connects a game's input sources while it is on a page, and decides which keys are its own. */
export class InputController implements ReactiveController {
  readonly #host: AnyGameElement;
  readonly #controls: readonly Control[];
  #stopListening: (() => void) | undefined;

  constructor(host: AnyGameElement, controls: readonly Control[]) {
    this.#host = host;
    this.#controls = controls;
    host.addController(this);
    for (const type of ['pointerdown', 'focusin']) {
      host.addEventListener(type, () => {
        games.sort((one, other) => Number(other === host) - Number(one === host));
        void host.loadFeedback();
      });
    }
  }

  hostConnected(): void {
    const host = this.#host;
    games.push(host);
    this.#stopListening = listening((signal) => {
      const keys = keyboard(host, {
        takes: (control, target) => this.#takesKey(control, target),
        release: (control) => host.release?.(control),
      });
      signal.onabort = keys.connect(
        (control) => host.watcher?.press(control) ?? (host.isInPlay && host.press(control)),
      );
      whenGamepadIsIn(signal, () => {
        host.load(import('./gamepad-control.js')).then(
          ({ connectGamepad }) => connectGamepad(host, this.#controls, signal),
          () => {},
        );
      });
    });
  }

  hostDisconnected(): void {
    games.splice(games.indexOf(this.#host), 1);
    this.#stopListening?.();
  }

  #takesKey(control: Control, target: Element): boolean {
    const host = this.#host;
    if (!this.#controls.includes(control)) return false;
    if (target.getRootNode() === host.shadowRoot) {
      // Enter and Space belong to a button that has the focus, and arrows to a slider.
      return !target.matches(control === 'confirm' || control === 'special' ? 'button' : 'input');
    }
    return host.isInPlay && games.find(takesPageKeys) === host && isOutsideControls(target);
  }
}
