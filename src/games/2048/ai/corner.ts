import { DIRECTIONS, type Direction } from '../../../core/direction.js';
import type { Position } from './position.js';

/** A position in a mirror, which brings one of its corners to the top left. */
export interface Reflection {
  position: Position;
  /** The real directions that up, down, left and right in the mirror stand for. */
  directions: Direction[];
}

function reflect(position: Position, flipsRows: boolean, flipsColumns: boolean): Reflection {
  const { ranks, columns, spawn } = position;
  const rows = ranks.length / columns;
  const reflected = new Int16Array(ranks.length);
  for (let row = 0; row < rows; row++) {
    const start = (flipsRows ? rows - 1 - row : row) * columns;
    for (let column = 0; column < columns; column++) {
      reflected[row * columns + column] =
        ranks[start + (flipsColumns ? columns - 1 - column : column)];
    }
  }
  const [up, down, left, right] = DIRECTIONS;
  return {
    position: { ranks: reflected, columns, spawn },
    directions: [
      ...(flipsRows ? [down, up] : [up, down]),
      ...(flipsColumns ? [right, left] : [left, right]),
    ],
  };
}

/** The evaluation knows one corner. This shows it whichever the player is building in. */
export function bestReflection(
  position: Position,
  score: (position: Position) => number,
): Reflection {
  const reflections = [0, 1, 2, 3].map((corner) => reflect(position, corner > 1, corner % 2 > 0));
  const scores = reflections.map((reflection) => score(reflection.position));
  return reflections[scores.indexOf(Math.max(...scores))];
}
