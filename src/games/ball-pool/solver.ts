/*
 * The one file that knows matter-js. Matter integrates and solves; its circles are polygons,
 * which sink into each other and call sin and cos, so bodies and contacts are made here instead.
 * That leans on the shape of its internal records, so its version is pinned.
 */
import Body from 'matter-js/src/body/Body.js';
import Resolver from 'matter-js/src/collision/Resolver.js';
import { TICK_MS } from './measures.js';

const POSITION_ITERATIONS = 6;
const VELOCITY_ITERATIONS = 4;

export interface Vector {
  x: number;
  y: number;
}

/** A circle with the fields that Matter reads. Its velocity is its step from `positionPrev`. */
export class Disc {
  readonly position: Vector;
  readonly positionPrev: Vector;
  readonly positionImpulse: Vector = { x: 0, y: 0 };
  readonly velocity: Vector = { x: 0, y: 0 };
  readonly force: Vector = { x: 0, y: 0 };
  radius = 0;
  angle = 0;
  anglePrev = 0;
  angularVelocity = 0;
  mass = 0;
  inverseMass = 0;
  inertia = 0;
  inverseInertia = 0;
  totalContacts = 0;
  deltaTime = TICK_MS;
  isStatic = false;
  readonly isSleeping = false;
  readonly torque = 0;
  readonly timeScale = 1;
  readonly frictionAir = 0.005;
  readonly parts = [this];
  readonly vertices = NO_POINTS;
  readonly axes = NO_POINTS;
  readonly bounds = UNUSED_BOUNDS;

  constructor(x: number, y: number) {
    this.position = { x, y };
    this.positionPrev = { x, y };
  }

  resize(radius: number): void {
    this.radius = radius;
    // As for a hoop, not a disc: a ball thirty times as heavy would crush the small ones under it.
    this.mass = radius;
    this.inverseMass = 1 / this.mass;
    this.inertia = 2 * this.mass * radius * radius;
    this.inverseInertia = 1 / this.inertia;
  }
}

const NO_POINTS: Vector[] = [];
const UNUSED_BOUNDS = { min: { x: 0, y: 0 }, max: { x: 0, y: 0 } };

export function createWall(): Disc {
  return Object.assign(new Disc(0, 0), { isStatic: true });
}

/** Two bodies that touch: Matter's pair, its collision and its one contact, in one record. */
export class Touch {
  readonly normal: Vector = { x: 0, y: 0 };
  readonly tangent: Vector = { x: 0, y: 0 };
  readonly vertex: Vector = { x: 0, y: 0 };
  depth = 0;
  separation = 0;
  inverseMass = 0;
  /** These two carry over from step to step, which is what keeps a pile steady. */
  normalImpulse = 0;
  tangentImpulse = 0;
  readonly collision = this;
  readonly contacts = [this];
  readonly contactCount = 1;
  readonly isActive = true;
  readonly isSensor = false;
  readonly friction = 0.02;
  readonly frictionStatic = 0.2;
  readonly restitution = 0.1;
  readonly slop = 0.4;

  constructor(
    readonly parentA: Disc,
    readonly parentB: Disc,
  ) {}

  /** The normal points from the second body to the first. */
  place(normalX: number, normalY: number, depth: number): void {
    const { position, radius, inverseMass } = this.parentA;
    this.normal.x = normalX;
    this.normal.y = normalY;
    this.tangent.x = -normalY;
    this.tangent.y = normalX;
    this.vertex.x = position.x - normalX * radius;
    this.vertex.y = position.y - normalY * radius;
    this.depth = this.separation = depth;
    this.inverseMass = inverseMass + this.parentB.inverseMass;
  }
}

export function integrate(disc: Disc, gravityX: number, gravityY: number): void {
  disc.force.x = disc.mass * gravityX;
  disc.force.y = disc.mass * gravityY;
  Body.update(disc, TICK_MS);
}

export function solve(discs: Disc[], touches: Touch[]): void {
  Resolver.preSolvePosition(touches);
  for (let pass = 0; pass < POSITION_ITERATIONS; pass++)
    Resolver.solvePosition(touches, TICK_MS, 1);
  Resolver.postSolvePosition(discs);
  Resolver.preSolveVelocity(touches);
  for (let pass = 0; pass < VELOCITY_ITERATIONS; pass++) Resolver.solveVelocity(touches, TICK_MS);
}
