import { Random } from '../../core/random.js';
import { Contacts, LiveBall } from './contacts.js';
import {
  CHAIN_TICKS,
  clamp,
  DANGER_TICKS,
  GROWTH_TICKS,
  leanOf,
  radiusOf,
  TARGET,
  TICKS_A_SECOND,
} from './measures.js';
import { integrate, solve } from './solver.js';
import type { Ball, PoolState } from './state.js';

/** Matter's own gravity, in units a millisecond squared, made a little brisker. */
const GRAVITY = 0.0013;
/** Sideways, at the height of a shake. */
const SWAY = 0.0022;
const JOLT_EVERY = 48;

// Speeds are in units a tick.
const TOP_SPEED = 5;
const JOLT_SPEED = 1.1;
/** Above this a ball is falling or bouncing. */
const LYING_SPEED = 0.4;
const STILL_SPEED = 0.01;

/** A ball keeps this share of its spin each tick, or it would roll along the floor for ever. */
const SPIN_KEPT = 0.99;
/** How far a ball may be pressed into a wall, however heavy the pile. */
const WALL_GIVE = 0.6;

/** The balls settle after this long with none moving, or at the latest after `LONGEST_UNREST`. */
export const SETTLE_TICKS = TICKS_A_SECOND / 2;
const LONGEST_UNREST = 20 * TICKS_A_SECOND;

export function newBall(id: number, value: number, x: number, y: number, radius: number): Ball {
  return {
    id,
    value,
    x,
    y,
    radius,
    angle: 0,
    combo: 0,
    age: 0,
    danger: 0,
    motion: [x, y, 0, 0, 0],
  };
}

type Draft = { -readonly [Name in keyof PoolState]: PoolState[Name] };

/** The balls in motion. It is built from a state, stepped, and saved as the next state. */
class Simulation {
  #state: Draft;
  readonly #contacts: Contacts;
  #balls: LiveBall[];

  constructor(state: Draft) {
    this.#state = state;
    // Newer balls tend to lie higher, so this is close to the order that the contacts sort them into.
    this.#balls = state.balls.map((ball) => new LiveBall(ball)).reverse();
    this.#contacts = new Contacts(state, this.#balls, state.touches);
  }

  /** Goes on into another draft, which has the balls that this last saved. */
  resume(state: Draft): this {
    this.#state = state;
    return this;
  }

  step(): void {
    const state = this.#state;
    if (state.shaking > 0 && state.shaking % JOLT_EVERY === 0) this.#jolt();
    const sway = leanOf(state.shaking) * SWAY;
    for (const ball of this.#balls) {
      ball.lastX = ball.position.x;
      ball.lastY = ball.position.y;
      this.#grow(ball);
      integrate(ball, sway, GRAVITY);
    }
    this.#contacts.find(this.#balls);
    solve(this.#balls, this.#contacts.touches);

    let isMoving = state.shaking > 0;
    let isInDanger = false;
    for (const ball of this.#balls) {
      this.#restrain(ball);
      // A wedged ball keeps a velocity that the solver cancels, so only its real movement counts.
      const speed = Math.abs(ball.position.x - ball.lastX) + Math.abs(ball.position.y - ball.lastY);
      this.#watchLine(ball, speed);
      isMoving ||= speed > STILL_SPEED;
      isInDanger ||= ball.position.y - ball.radius < state.line;
    }
    state.undisturbed++;
    const staysAwake = isInDanger || (isMoving && state.undisturbed < LONGEST_UNREST);
    state.unrest = staysAwake ? SETTLE_TICKS : state.unrest - 1;
    this.#merge();
  }

  save(): void {
    const balls = [...this.#balls].sort((one, other) => one.id - other.id);
    this.#state.balls = balls.map((ball) => ball.save());
    this.#state.touches = this.#contacts.save(balls);
  }

  /** Tosses each ball its own way, with numbers that leave the sequence of dealt balls alone. */
  #jolt(): void {
    const { random, shaking, shakesUsed } = this.#state;
    for (const ball of this.#balls) {
      const toss = new Random(random ^ (ball.id << 16) ^ (shakesUsed << 9) ^ shaking);
      const { position, positionPrev } = ball;
      positionPrev.x += (toss.below(201) / 100 - 1) * JOLT_SPEED * 0.6;
      // Set rather than added, and only if it is not rising yet, so jolts cannot add up to a great height.
      if (position.y - positionPrev.y > -LYING_SPEED) {
        positionPrev.y = position.y + (0.4 + toss.below(61) / 100) * JOLT_SPEED;
      }
    }
  }

  #grow(ball: LiveBall): void {
    if (ball.combo === 0 || ball.age >= CHAIN_TICKS) return;
    const ticksLeft = GROWTH_TICKS - ball.age++;
    if (ticksLeft <= 0) return;
    const full = radiusOf(ball.value, this.#state);
    ball.resize(full - ((full - ball.radius) * (ticksLeft - 1)) / ticksLeft);
  }

  /** Keeps a ball inside the pool and below the top speed. */
  #restrain(ball: LiveBall): void {
    const { position, positionPrev, radius } = ball;
    const { width, height } = this.#state;
    const across = position.x - positionPrev.x;
    const down = position.y - positionPrev.y;
    const speed = Math.sqrt(across * across + down * down);
    const share = speed > TOP_SPEED ? TOP_SPEED / speed : 1;
    const margin = radius - WALL_GIVE;
    position.x = clamp(position.x, margin, width - margin);
    position.y = clamp(position.y, margin, height - margin);
    positionPrev.x = position.x - across * share;
    positionPrev.y = position.y - down * share;
    ball.anglePrev = ball.angle - (ball.angle - ball.anglePrev) * SPIN_KEPT;
  }

  #watchLine(ball: LiveBall, speed: number): void {
    const state = this.#state;
    if (state.shaking > 0 || ball.position.y - ball.radius >= state.line) ball.danger = 0;
    else if (ball.isSupported && speed < LYING_SPEED) ball.danger++;
    state.overflowed ||= ball.danger >= DANGER_TICKS;
  }

  #merge(): void {
    const state = this.#state;
    for (const twins of this.#contacts.twins) {
      // Of three that touch, the first two have gone by now.
      if (!twins.every((twin) => this.#balls.includes(twin))) continue;
      const [one, other] = twins;
      const mean = (read: (ball: LiveBall) => number): number => (read(one) + read(other)) / 2;
      const chainOf = ({ age, combo }: LiveBall): number => (age < CHAIN_TICKS ? combo : 0);
      const value = 2 * one.value;
      const [x, y] = [mean(({ position }) => position.x), mean(({ position }) => position.y)];
      const merged = new LiveBall({
        ...newBall(
          state.nextId++,
          value,
          x,
          y,
          mean(({ radius }) => radius),
        ),
        combo: 1 + Math.max(chainOf(one), chainOf(other)),
        motion: [
          mean(({ positionPrev }) => positionPrev.x),
          mean(({ positionPrev }) => positionPrev.y),
          0,
          0,
          0,
        ],
      });
      this.#balls = [...this.#balls.filter((ball) => !twins.includes(ball)), merged];
      state.score += value;
      state.won ||= value >= TARGET;
      state.unrest = SETTLE_TICKS;
      state.undisturbed = 0;
    }
  }
}

/** Saves building the bodies again for each frame. One that is built again goes on exactly alike. */
const idle = new WeakMap<PoolState['balls'], Simulation>();

export function isAtRest({ unrest, reloading, cooldown }: PoolState): boolean {
  return unrest === 0 && reloading === 0 && cooldown === 0;
}

function countDown(state: Draft, ticks: number): void {
  state.reloading = Math.max(0, state.reloading - ticks);
  state.shaking = Math.max(0, state.shaking - ticks);
  state.cooldown = Math.max(0, state.cooldown - ticks);
}

export function advance(before: PoolState, ticks: number): [PoolState, number] {
  if (isAtRest(before)) return [before, ticks];
  const state: Draft = { ...before };
  let passed = 0;
  if (state.unrest > 0) {
    const simulation = idle.get(state.balls)?.resume(state) ?? new Simulation(state);
    idle.delete(state.balls);
    for (; passed < ticks && state.unrest > 0 && !state.overflowed; passed++) {
      simulation.step();
      countDown(state, 1);
    }
    simulation.save();
    idle.set(state.balls, simulation);
  }
  if (state.overflowed) return [state, passed];
  countDown(state, ticks - passed);
  return [state, ticks];
}
