/** A longer gap than this is a stall, and is not caught up on. */
const LONGEST_FRAME_MS = 100;

/** Calls `onFrame` with the time since the last frame, for as long as it answers `true`. */
export class FrameLoop {
  readonly #onFrame: (elapsedMs: number) => boolean;
  #request: number | undefined;
  #lastTime: number | undefined;

  constructor(onFrame: (elapsedMs: number) => boolean) {
    this.#onFrame = onFrame;
  }

  start(): void {
    this.#request ??= requestAnimationFrame((time) => {
      const elapsed = Math.min(time - (this.#lastTime ?? time), LONGEST_FRAME_MS);
      this.#request = undefined;
      this.#lastTime = time;
      if (this.#onFrame(elapsed)) this.start();
      else if (this.#request === undefined) this.#lastTime = undefined;
    });
  }

  stop(): void {
    cancelAnimationFrame(this.#request ?? 0);
    this.#request = this.#lastTime = undefined;
  }
}
