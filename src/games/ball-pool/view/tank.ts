import { mayAnimate } from '../../../platform/media.js';
import {
  clamp,
  DANGER_TICKS,
  DROP_Y,
  leanOf,
  radiusOf,
  RELOAD_TICKS,
  SHAKE_TICKS,
} from '../measures.js';
import { canDrop } from '../rules.js';
import type { PoolState } from '../state.js';
import { BallPiece } from './ball.js';
import { Effects } from './effects.js';
import type { PoolLook } from './look.js';
import { Aim, DangerLine } from './marks.js';
import { PORTHOLE_RADIUS, Submarine } from './submarine.js';
import { addBox, Water } from './water.js';

/** Everything that one picture of the pool shows. */
export interface Scene {
  state: PoolState;
  /** The share of a tick to draw beyond the last but one. */
  between: number;
  aimX: number;
  /** A long press's progress, from 0 to 1. */
  hold: number;
  isAiming: boolean;
}

/** Shows the pool. Everything in it is a piece, so a frame only says where each one is. */
export class Tank {
  readonly effects: Effects;
  /** In CSS pixels, whatever transforms lie on it. */
  width = 0;

  readonly #element: HTMLElement;
  readonly #look: PoolLook;
  readonly #water: Water;
  readonly #aim: Aim;
  readonly #pile: HTMLElement;
  readonly #balls = new Map<number, BallPiece>();
  readonly #line: DangerLine;
  readonly #submarine: Submarine;
  readonly #held: BallPiece;
  readonly #next: BallPiece;
  #facing = 1;
  #clock = 0;
  #isAnimated = true;

  constructor(surface: HTMLElement, look: PoolLook) {
    this.#look = look;
    this.#element = addBox(surface, 'tank');
    this.#element.ariaHidden = 'true';
    // From the back to the front.
    const water = (this.#water = new Water(this.#element));
    this.#aim = new Aim(water);
    this.#pile = addBox(water.element, 'pile');
    this.#line = new DangerLine(water);
    const under = addBox(water.element, 'submarine');
    this.#held = new BallPiece(water.add('held'), look);
    this.#submarine = new Submarine(water, [under, addBox(water.element, 'submarine')]);
    this.#next = new BallPiece(water.add('seated'), look);
    this.effects = new Effects(water);
  }

  /** Reads the player's wish for less motion again, which is not done for each frame. */
  refresh(): void {
    this.#isAnimated = mayAnimate();
  }

  /** Whether there is more to show though the game itself is at rest. */
  isBusy(facing: number): boolean {
    return this.effects.isRunning || this.#facing !== facing;
  }

  passTime(ms: number, facing: number): void {
    this.#clock += this.#isAnimated ? ms : 0;
    this.#facing = this.#isAnimated ? clamp(this.#facing + (facing * ms) / 70, -1, 1) : facing;
    this.effects.passTime(ms);
  }

  draw(scene: Scene): void {
    const { state, aimX } = scene;
    // Pieces that were laid out with no width would count as a shift of the page.
    this.#water.element.toggleAttribute('hidden', this.width === 0);
    this.#water.fit(state, this.width);
    this.#aim.draw(state, aimX, scene.isAiming && canDrop(state));
    this.#drawBalls(scene);
    this.#line.draw(state, aimX, 0.7 + 0.3 * Math.cos(this.#clock / 110));
    this.#drawDropper(scene);
    this.effects.draw();

    const fade = Math.min(
      1,
      (4 * Math.min(state.shaking, SHAKE_TICKS - state.shaking)) / SHAKE_TICKS,
    );
    const lean = this.#isAnimated ? leanOf(state.shaking) * fade : 0;
    this.#element.style.transform =
      fade && lean ? `rotate(${lean * 2}deg) scale(${1 - fade * 0.04})` : '';
  }

  #drawBalls({ state, between }: Scene): void {
    const balls = this.#balls;
    for (const { id, value, x, y, radius, angle, motion, danger } of state.balls) {
      if (!balls.has(id)) balls.set(id, new BallPiece(this.#water.add('', this.#pile), this.#look));
      balls.get(id)!.draw(value, state, {
        x: clamp(x + (motion[0] - x) * (1 - between), radius, state.width - radius),
        y: clamp(y + (motion[1] - y) * (1 - between), radius, state.height - radius),
        radius,
        angle,
        ring: danger / DANGER_TICKS,
      });
    }
    if (balls.size === state.balls.length) return;
    for (const [id, { piece }] of balls) {
      if (state.balls.some((ball) => ball.id === id)) continue;
      piece.element.remove();
      balls.delete(id);
    }
  }

  #drawDropper({ state, aimX, hold }: Scene): void {
    const besideDropper = this.#look.drawDropper?.(this.#water, aimX, state.width);
    this.#element.classList.toggle('has-dropper', !!besideDropper);
    const seat = besideDropper ?? Submarine.seatFor(aimX, state.width);
    // The next ball comes down from its seat as the reload runs.
    const loaded = this.#isAnimated
      ? 1 - (state.reloading / RELOAD_TICKS) ** 0.7
      : Number(state.reloading === 0);
    const x = seat.x + (aimX - seat.x) * loaded;
    const y = seat.y + (DROP_Y - seat.y) * loaded;
    const radius = PORTHOLE_RADIUS + (radiusOf(state.held, state) - PORTHOLE_RADIUS) * loaded;
    this.#held.draw(state.held, state, { x, y, radius, angle: 0, ring: hold });
    this.#next.draw(state.next, state, { ...seat, radius: PORTHOLE_RADIUS, angle: 0, ring: 0 });
    this.#submarine.draw(seat, { x, y: y - radius }, this.#facing, this.#clock / 45);
  }
}
