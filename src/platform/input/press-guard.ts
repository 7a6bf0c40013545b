/** Longer than the gap in a double click, and shorter than it takes to read a question and answer it. */
const MOMENT_MS = 400;

/** Screen pixels between two presses that are meant for the same place. */
const NEAR = 16;
const NOWHERE = -1e6;

interface Press {
  target: EventTarget;
  time: number;
  /** Absent for a key. */
  x?: number;
  y?: number;
  isStray?: boolean;
}

/**
 * Keeps a press that was meant for the old screen from acting on what has only just appeared. Once
 * raised, it stays so for a moment, and then until such presses have stopped.
 */
export class PressGuard {
  readonly #host: HTMLElement;
  readonly #isNew: (path: EventTarget[]) => boolean;
  #until = 0;
  #quietMs = 0;
  #timer: number | undefined;
  /** The last press that was let through, and the one whose click has yet to come. */
  #taken: Press | undefined;
  #pending: Press | undefined;

  /** `isNew` tells by an event's path whether it is on something that was not there before. */
  constructor(host: HTMLElement, isNew: (path: EventTarget[]) => boolean) {
    this.#host = host;
    this.#isNew = isNew;
    for (const type of ['pointerdown', 'keydown', 'click'])
      host.addEventListener(type, (event) => this.stops(event), true);
  }

  /** Whether something was pressed so lately that a second press may follow. */
  get mayRepeat(): boolean {
    return performance.now() - (this.#taken?.time ?? -Infinity) < 3 * MOMENT_MS;
  }

  raise(ms = MOMENT_MS): void {
    this.#quietMs = ms;
    this.#holdFor(ms, '');
  }

  /** For a press that was taken elsewhere, as in a menu, and has brought this host under the keys. */
  raiseAfterOtherPress(): void {
    this.#taken = { target: this.#host, time: performance.now() };
    this.raise();
  }

  /** For a press that is no event, such as a gamepad's. */
  stopsPress(): boolean {
    const isStray = performance.now() < this.#until;
    if (isStray) this.#holdFor(this.#quietMs, 'held');
    else this.#taken = { target: this.#host, time: performance.now() };
    return isStray;
  }

  /** Stops the event if it is a stray press, and says whether it was. */
  stops(event: Event): boolean {
    if (!event.isTrusted) return false;
    const isStray = event.type === 'click' ? this.#isStrayClick(event) : this.#isStrayPress(event);
    if (isStray) {
      event.preventDefault();
      event.stopImmediatePropagation();
      this.#holdFor(this.#quietMs, 'held');
    }
    return isStray;
  }

  #isStrayPress(event: Event): boolean {
    const { key, repeat, clientX: x, clientY: y } = event as Partial<KeyboardEvent & PointerEvent>;
    const path = event.composedPath();
    const target = path.find((node) => (node as Element).matches?.('button, input')) ?? path[0];
    // Whoever moves the focus has seen what is there.
    if (key === 'Tab') this.lower();
    if (key && ((key !== 'Enter' && key !== ' ') || target instanceof HTMLInputElement))
      return false;

    const time = performance.now();
    const last = this.#taken;
    // A key has no place, and is near only to another key.
    const distance = Math.hypot((x ?? NOWHERE) - (last?.x ?? NOWHERE), (y ?? 0) - (last?.y ?? 0));
    const isOther = target !== last?.target;
    const hasChanged = last !== undefined && distance < NEAR && isOther;
    // A key that is held acts only where it went down.
    const isStray = repeat ? isOther : time < this.#until && (hasChanged || this.#isNew(path));
    this.#pending = { target, time, x, y, isStray };
    if (!isStray) this.#taken = this.#pending;
    return isStray;
  }

  /** A tap's click goes to whatever is under the finger as it lifts, so it counts from its start. */
  #isStrayClick(click: Event): boolean {
    // One from a key or from voice control has no pointer, and the last press is not its start.
    const start = (click as UIEvent).detail > 0 ? this.#pending : undefined;
    const { isStray = false, time = performance.now() } = start ?? {};
    this.#pending = undefined;
    return isStray || (time < this.#until && this.#isNew(click.composedPath()));
  }

  lower(): void {
    this.#until = 0;
    clearTimeout(this.#timer);
    this.#frame?.removeAttribute('data-guarded');
  }

  #holdFor(ms: number, mark: string): void {
    this.#until = Math.max(this.#until, performance.now() + ms);
    this.#frame?.setAttribute('data-guarded', mark);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => this.#frame?.removeAttribute('data-guarded'),
      Math.ceil(this.#until - performance.now()),
    );
  }

  get #frame(): Element | null | undefined {
    return this.#host.shadowRoot?.firstElementChild;
  }
}
