import { mayAnimate } from '../../../platform/media.js';
import {
  clamp,
  DANGER_TICKS,
  DROP_Y,
  leanOf,
  radiusOf,
  RELOAD_TICKS,
  SHAKE_TICKS,
  TICKS_A_SECOND,
} from '../measures.js';
import { canDrop } from '../rules.js';
import type { PoolState } from '../state.js';
import { BallArt } from './ball-art.js';
import { Effects } from './effects.js';
import type { PoolLook } from './look.js';
import { ALARM, dangerGlow, dangerLine, drawAimLine, landingMark } from './marks.js';
import { pixelRatios, strokeClearly, write, type Pen } from './pen.js';
import { Resolution } from './resolution.js';
import { Stills } from './stills.js';
import type { Placed } from './sprites.js';
import {
  drawClaw,
  drawSubmarine,
  PORTHOLE_RADIUS,
  SUBMARINE_REACH,
  SUBMARINE_Y,
} from './submarine-art.js';
import { dangerOf, landingAt } from './survey.js';

/** Everything that one picture of the pool shows. */
export interface Scene {
  state: PoolState;
  /** The share of a tick to draw beyond the last but one. */
  between: number;
  aimX: number;
  /** A long press's progress, from 0 to 1. */
  hold: number;
  isAiming: boolean;
  /** Another picture follows in the next frame, so this one need not be the sharpest. */
  isMoving: boolean;
}

/** Draws the pool on a canvas, in the pool's own units. */
export class PoolCanvas {
  readonly effects = new Effects();

  readonly #stills = new Stills();
  readonly #resolution = new Resolution();
  readonly #tank = document.createElement('div');
  readonly #canvas = document.createElement('canvas');
  readonly #pen = this.#canvas.getContext('2d')!;
  readonly #look: PoolLook;
  readonly #balls: BallArt;
  #cssWidth = 0;
  /** The canvas's width at full resolution, for which the sprites were painted. */
  #fullWidth = 0;
  #scale = 1;
  #facing = 1;
  #clock = 0;
  #isAnimated = true;

  constructor(surface: HTMLElement, look: PoolLook) {
    this.#look = look;
    this.#balls = new BallArt(this.#tank, look);
    this.#tank.className = 'tank';
    this.#tank.ariaHidden = 'true';
    this.#tank.append(this.#canvas);
    surface.append(this.#tank);
  }

  /** Reads the size and styles again. That forces layout, so it is not done for each frame. */
  refresh(): void {
    const { parentElement } = this.#tank;
    this.#cssWidth = parentElement!.getBoundingClientRect().width;
    this.#isAnimated = mayAnimate();
    this.#balls.refresh();
  }

  /** Whether there is more to show though the game itself is at rest. */
  isBusy(facing: number): boolean {
    return this.effects.isRunning || this.#facing !== facing;
  }

  passTime(ms: number, facing: number): void {
    this.#clock += this.#isAnimated ? ms : 0;
    this.#facing = this.#isAnimated ? clamp(this.#facing + (facing * ms) / 70, -1, 1) : facing;
    this.effects.passTime(ms);
    this.#resolution.noteFrame(ms);
  }

  draw(scene: Scene): void {
    const { state, between } = scene;
    const pen = this.#pen;
    if (!this.#fit(scene)) return;
    this.#look.beginFrame?.();
    pen.clearRect(0, 0, state.width, state.height);
    if (scene.isAiming && canDrop(state)) this.#drawAim(scene);
    for (const { id, value, x, y, radius, angle, motion, danger } of state.balls) {
      const place = {
        id,
        x: clamp(x + (motion[0] - x) * (1 - between), radius, state.width - radius),
        y: clamp(y + (motion[1] - y) * (1 - between), radius, state.height - radius),
        radius,
        angle,
      };
      this.#drawBall(state, value, place);
      if (danger > 0) ring(pen, place, danger / DANGER_TICKS, ALARM, '#fff');
    }
    this.#drawLine(scene);
    this.#drawSubmarine(scene);
    this.effects.draw(pen, this.#stills, this.#balls.font, state.width);

    const fade = Math.min(
      1,
      (4 * Math.min(state.shaking, SHAKE_TICKS - state.shaking)) / SHAKE_TICKS,
    );
    const lean = this.#isAnimated ? leanOf(state.shaking) * fade : 0;
    this.#tank.style.transform =
      fade && lean ? `rotate(${lean * 2}deg) scale(${1 - fade * 0.04})` : '';
  }

  #fit({ state: { width, height }, isMoving }: Scene): boolean {
    const canvas = this.#canvas;
    const fullWidth = Math.round(this.#cssWidth * devicePixelRatio);
    if (fullWidth !== this.#fullWidth) for (const art of [this.#balls, this.#stills]) art.clear();
    this.#fullWidth = fullWidth;
    const ratio = this.#resolution.ratioFor(isMoving);
    pixelRatios.set(this.#pen, ratio);
    const across = Math.round(this.#cssWidth * ratio);
    const down = Math.round((across * height) / width);
    if (canvas.width !== across || canvas.height !== down)
      Object.assign(canvas, { width: across, height: down });
    this.#scale = across / width;
    this.#pen.setTransform(this.#scale, 0, 0, this.#scale, 0, 0);
    return across > 0;
  }

  #drawBall(state: PoolState, value: number, place: Placed): void {
    this.#balls.draw(this.#pen, this.#scale, value, radiusOf(value, state), place);
  }

  #drawAim({ state, aimX }: Scene): void {
    const pen = this.#pen;
    const radius = radiusOf(state.held, state);
    const { y } = landingAt(state, aimX);
    const top = DROP_Y + radius + 8;
    drawAimLine(pen, this.#stills, state, aimX, top, y - radius);
    this.#stills.draw(pen, landingMark(radius), aimX, y);
  }

  #drawLine({ state, aimX }: Scene): void {
    const pen = this.#pen;
    const { line, width } = state;
    const danger = dangerOf(state);
    if (danger > 0) {
      const pulse = 0.7 + 0.3 * Math.cos(this.#clock / 110);
      pen.globalAlpha = pulse;
      this.#stills.draw(pen, dangerGlow(state), width / 2, line / 2);
      pen.globalAlpha = 1;
      this.#stills.draw(pen, dangerLine(state, pulse), width / 2, line);
    } else {
      this.#stills.draw(pen, dangerLine(state), width / 2, line);
    }
    // A ball that only brushes the line for a moment needs no countdown.
    if (danger < TICKS_A_SECOND / 4 || state.overflowed) return;
    const seconds = Math.ceil((DANGER_TICKS - danger) / TICKS_A_SECOND);
    // In the corner that the submarine is further from, where it hides no ball.
    const x = aimX < width / 2 ? width - 38 : 38;
    const sign = new Path2D(`M${x} 18l25 42h-50z`);
    pen.fillStyle = pen.strokeStyle = '#c81e1e';
    pen.lineJoin = 'round';
    pen.lineWidth = 12;
    pen.stroke(sign);
    pen.fill(sign);
    pen.fillStyle = '#fff';
    write(pen, String(seconds), this.#balls.font, 28, x, 45);
  }

  #drawSubmarine({ state, aimX, hold }: Scene): void {
    const pen = this.#pen;
    const x = clamp(aimX, SUBMARINE_REACH, state.width - SUBMARINE_REACH);
    const besideDropper = this.#look.drawDropper?.(pen, aimX, state.width);
    const seat = besideDropper ?? { x, y: SUBMARINE_Y };
    // The next ball comes down from its seat as the reload runs.
    const loaded = this.#isAnimated
      ? 1 - (state.reloading / RELOAD_TICKS) ** 0.7
      : Number(state.reloading === 0);
    const held = {
      x: seat.x + (aimX - seat.x) * loaded,
      y: seat.y + (DROP_Y - seat.y) * loaded,
      radius: PORTHOLE_RADIUS + (radiusOf(state.held, state) - PORTHOLE_RADIUS) * loaded,
      angle: 0,
    };
    if (!besideDropper) drawClaw(pen, x + (held.x - x) / 2, held.x, held.y, held.radius);
    this.#drawBall(state, state.held, held);
    if (hold > 0) ring(pen, { ...held, radius: held.radius + 6 }, hold);
    if (!besideDropper) drawSubmarine(pen, this.#stills, x, this.#facing, this.#clock / 45);
    this.#drawBall(state, state.next, { ...seat, radius: PORTHOLE_RADIUS, angle: 0 });
  }
}

function ring(pen: Pen, { x, y, radius }: Placed, share: number, ...colours: string[]): void {
  pen.beginPath();
  pen.arc(x, y, radius + 2, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
  strokeClearly(pen, 4, ...colours);
}
