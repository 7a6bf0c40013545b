import type { ReactiveElement } from 'lit';
import type { GameTypes } from '../../core/rules.js';
import { isOutsideControls, keyboard } from '../../platform/input/keyboard.js';
import type { KeyControl, KeyPress } from '../../platform/input/keyboard.js';
import type { PressGuard } from '../../platform/input/press-guard.js';
import type { Control, Typing } from '../../platform/input/source.js';
import { isInSight } from '../../platform/on-screen.js';
import { pageWide } from '../../platform/page-wide.js';
import type { GameContext } from '../context.js';
import { elementSettings } from '../planner.js';

interface KeyTaker {
  readonly isSeen: boolean;
  readonly takesPageKeys: boolean;
}

/** The games on this page, the last used first. */
const games = pageWide('key-takers', () => [] as KeyTaker[]);

const isPressed = (control: KeyControl): control is Control =>
  !['pause', 'letters', 'digits'].includes(control);

/** Gives a view some text, a character at a time, for as long as the game is in play. */
export function typeInto<T extends GameTypes>(context: GameContext<T>, text: string): true {
  for (const character of text.normalize()) if (context.isInPlay) context.view.type?.(character);
  return true;
}

/** Decides which keys are a game's own, and acts on them. */
export class Keys<T extends GameTypes> implements KeyTaker {
  /** There is nothing to act on until this is set. */
  context: GameContext<T> | undefined;

  readonly #host: ReactiveElement;
  readonly #controls: readonly KeyControl[];
  readonly #guard: PressGuard;

  constructor(host: ReactiveElement, controls: readonly (Control | Typing)[], guard: PressGuard) {
    this.#host = host;
    this.#controls = [...controls, 'pause'];
    this.#guard = guard;
    const comeFirst = (): unknown =>
      games.sort((one, other) => Number(other === this) - Number(one === this));
    for (const type of ['pointerdown', 'focusin']) host.addEventListener(type, comeFirst);
    host.addEventListener('keydown', (event) => {
      const viewing = this.context?.viewing;
      if (event.key !== 'Escape' || !viewing) return;
      event.preventDefault();
      event.stopPropagation();
      viewing.stop();
    });
  }

  get isSeen(): boolean {
    return !!this.context && isInSight(this.context.surface.closest('.root') ?? this.#host);
  }

  get takesPageKeys(): boolean {
    return this.context?.read(elementSettings).keys === 'page' && this.isSeen;
  }

  get isInFront(): boolean {
    return games.find((game) => game.isSeen) === this;
  }

  connect(signal: AbortSignal): void {
    games.push(this);
    const stop = keyboard(this.#host, {
      takesLetters: this.#controls.includes('letters'),
      takes: (control, target, event) => this.#takes(control, target, event),
      release: (control) => isPressed(control) && this.context!.view.release?.(control),
    }).connect((press) => this.#act(press));
    signal.addEventListener('abort', () => {
      games.splice(games.indexOf(this), 1);
      stop();
    });
  }

  #act({ control, text }: KeyPress): boolean {
    const { press, pause, resume, isPaused, viewing } = this.context!;
    if (text) return typeInto(this.context!, text);
    if (isPressed(control)) return press(control);
    if (!viewing) (isPaused ? resume : pause)();
    return true;
  }

  #takes(control: KeyControl, target: Element, event: KeyboardEvent): boolean {
    const { context } = this;
    if (!context || !this.#controls.includes(control)) return false;
    if (target.getRootNode() !== this.#host.shadowRoot) {
      const isOpen = context.isInPlay || (control === 'pause' && context.isPaused);
      const isOurs =
        isOpen && isOutsideControls(target) && games.find((game) => game.takesPageKeys) === this;
      // An input method composes only in a field.
      if (isOurs && control === 'letters') context.focus();
      return isOurs;
    }
    // Enter and Space belong to a button that has the focus, and the other keys to a field.
    const isButtonKey = control === 'confirm' || control === 'special';
    if (target.matches(`input:not(.typing)${isButtonKey ? ', button' : ''}`)) return false;
    if (isButtonKey) return !this.#guard.stops(event);
    // Whoever steers on from a toolbar button means the next Enter for the board.
    if (context.isInPlay && control !== 'pause') context.surface.focus({ preventScroll: true });
    return true;
  }
}
