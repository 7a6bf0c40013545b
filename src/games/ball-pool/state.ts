import type { CommonState } from '../../core/rules.js';

export interface Ball {
  readonly id: number;
  readonly value: number;
  readonly x: number;
  readonly y: number;
  /** A merged ball takes a moment to grow to its value's size. */
  readonly radius: number;
  readonly angle: number;
  /** 0 for a dropped ball; else its merge's place in a chain, from 1. */
  readonly combo: number;
  /** Ticks since it was made, counted only while a chain could go on. */
  readonly age: number;
  /** Ticks that it has lain above the line. */
  readonly danger: number;
  /** For the solver: the previous x, y and angle, and the push that is still to be applied. */
  readonly motion: readonly [number, number, number, number, number];
}

/** For the solver: two ids (a wall's is negative), and the impulses between them. */
export type SavedTouch = readonly [number, number, number, number];

export interface PoolState extends CommonState {
  readonly width: number;
  readonly height: number;
  /** The height of the line. `y` grows downward from 0. */
  readonly line: number;
  /** The value that the submarine will drop, and the one after it. */
  readonly held: number;
  readonly next: number;
  readonly balls: readonly Ball[];
  /** Ticks left until the next drop, of the present shake, and until the next shake. */
  readonly reloading: number;
  readonly shaking: number;
  readonly cooldown: number;
  readonly shakesUsed: number;
  readonly overflowed: boolean;
  /** Ticks left before the balls count as settled. At 0 they are no longer simulated. */
  readonly unrest: number;
  /** Ticks since the last drop, shake or merge, while the balls are simulated. */
  readonly undisturbed: number;
  readonly touches: readonly SavedTouch[];
  readonly nextId: number;
  readonly random: number;
}

export type PoolMove = { readonly drop: number } | 'shake';
