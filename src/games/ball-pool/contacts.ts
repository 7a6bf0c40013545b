import type { Size } from './measures.js';
import { createWall, Disc, Touch } from './solver.js';
import type { Ball, SavedTouch } from './state.js';

/** Balls this near count as touching, though the solver leaves resting ones slightly overlapped. */
const MERGE_GAP = 0.5;

const [LEFT, RIGHT, FLOOR, TOP] = [-1, -2, -3, -4];

/** A ball while it is being simulated. */
export class LiveBall extends Disc {
  readonly id: number;
  readonly value: number;
  readonly combo: number;
  age: number;
  danger: number;
  /** What it touches, by id: walls, and balls that are newer than it. */
  touches: [id: number, touch: Touch][] = [];
  touchesBefore: [id: number, touch: Touch][] = [];
  isSupported = false;
  /** Where it was before this step. */
  lastX = 0;
  lastY = 0;

  constructor({ id, value, x, y, radius, angle, combo, age, danger, motion }: Ball) {
    super(x, y);
    this.id = id;
    this.value = value;
    this.combo = combo;
    this.age = age;
    this.danger = danger;
    this.angle = angle;
    this.resize(radius);
    [
      this.positionPrev.x,
      this.positionPrev.y,
      this.anglePrev,
      this.positionImpulse.x,
      this.positionImpulse.y,
    ] = motion;
  }

  save(): Ball {
    const {
      id,
      value,
      position,
      positionPrev: before,
      positionImpulse: push,
      radius,
      combo,
      age,
      danger,
    } = this;
    // Adding 0 turns -0 into 0, which JSON would do anyway.
    const motion = [
      before.x + 0,
      before.y + 0,
      this.anglePrev + 0,
      push.x + 0,
      push.y + 0,
    ] as const;
    return {
      id,
      value,
      x: position.x,
      y: position.y,
      radius,
      angle: this.angle + 0,
      combo,
      age,
      danger,
      motion,
    };
  }
}

function isHigher(one: LiveBall, other: LiveBall): boolean {
  const lead = one.position.y - one.radius - (other.position.y - other.radius);
  return lead < 0 || (lead === 0 && one.id < other.id);
}

/** By insertion, which is the quickest way as the order hardly changes from one step to the next. */
function sortFromTop(balls: LiveBall[]): void {
  for (let index = 1; index < balls.length; index++) {
    const ball = balls[index];
    let place = index;
    for (; place > 0 && isHigher(ball, balls[place - 1]); place--) balls[place] = balls[place - 1];
    balls[place] = ball;
  }
}

/**
 * Finds what touches what. The order of its results follows from the positions alone, so a game
 * that is restored from a snapshot goes on exactly as the unbroken one does.
 */
export class Contacts {
  touches: Touch[] = [];
  /** Equal balls that touch. */
  twins: [LiveBall, LiveBall][] = [];

  readonly #size: Size;
  readonly #wall = createWall();

  constructor(size: Size, balls: LiveBall[], saved: readonly SavedTouch[]) {
    this.#size = size;
    const byId = new Map(balls.map((ball) => [ball.id, ball]));
    for (const [id, otherId, normalImpulse, tangentImpulse] of saved) {
      const [ball, other] = [byId.get(id), otherId < 0 ? this.#wall : byId.get(otherId)];
      if (!ball || !other) continue;
      const touch = new Touch(ball, other);
      touch.normalImpulse = normalImpulse;
      touch.tangentImpulse = tangentImpulse;
      ball.touches.push([otherId, touch]);
    }
  }

  save(balls: LiveBall[]): SavedTouch[] {
    const saved: SavedTouch[] = [];
    for (const { id, touches } of balls) {
      for (const [otherId, touch] of touches)
        saved.push([id, otherId, touch.normalImpulse + 0, touch.tangentImpulse + 0]);
    }
    return saved;
  }

  /** Sorts the balls from the top down, so that each is tested only against those beside it. */
  find(balls: LiveBall[]): void {
    this.touches = [];
    this.twins = [];
    sortFromTop(balls);
    for (const ball of balls) {
      ball.touchesBefore = ball.touches;
      ball.touches = [];
      ball.isSupported = false;
    }
    for (let index = 0; index < balls.length; index++) {
      const ball = balls[index];
      const { position, radius } = ball;
      this.#findWalls(ball);
      for (let later = index + 1; later < balls.length; later++) {
        const other = balls[later];
        if (other.position.y - other.radius > position.y + radius + MERGE_GAP) break;
        if (Math.abs(other.position.x - position.x) > radius + other.radius + MERGE_GAP) continue;
        if (ball.id < other.id) this.#findPair(ball, other);
        else this.#findPair(other, ball);
      }
    }
  }

  #findWalls(ball: LiveBall): void {
    const {
      position: { x, y },
      radius,
    } = ball;
    const { width, height } = this.#size;
    if (x < radius) this.#touch(ball, LEFT, this.#wall).place(1, 0, radius - x);
    if (x + radius > width) this.#touch(ball, RIGHT, this.#wall).place(-1, 0, x + radius - width);
    if (y + radius > height) this.#touch(ball, FLOOR, this.#wall).place(0, -1, y + radius - height);
    if (y < radius) this.#touch(ball, TOP, this.#wall).place(0, 1, radius - y);
  }

  #findPair(older: LiveBall, newer: LiveBall): void {
    const across = older.position.x - newer.position.x;
    const down = older.position.y - newer.position.y;
    // Unlike hypot, sqrt is rounded alike by every engine.
    const distance = Math.sqrt(across * across + down * down);
    const depth = older.radius + newer.radius - distance;
    if (depth >= -MERGE_GAP && older.value === newer.value) this.twins.push([older, newer]);
    if (depth <= 0) return;
    older.isSupported = newer.isSupported = true;
    const touch = this.#touch(older, newer.id, newer);
    if (distance > 0) touch.place(across / distance, down / distance, depth);
    else touch.place(0, 1, depth);
  }

  #touch(ball: LiveBall, otherId: number, other: Disc): Touch {
    const known = ball.touchesBefore.find((entry) => entry[0] === otherId) ?? [
      otherId,
      new Touch(ball, other),
    ];
    ball.touches.push(known);
    this.touches.push(known[1]);
    return known[1];
  }
}
