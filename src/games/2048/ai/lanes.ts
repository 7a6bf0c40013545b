import { MAX_SIDE, OBSTACLE } from '../board.js';
import { PLACES, type Evaluation } from './evaluation.js';
import { slideLine, type Position } from './position.js';

/** A stretch of a row or column between edges and obstacles. */
export interface Lane {
  /** From the end that tiles slide to. */
  cells: number[];
  /** Which of the evaluation's weights its row or column takes. */
  place: number;
}

const line = new Int16Array(MAX_SIDE);

function load(ranks: Int16Array, cells: number[]): void {
  for (let index = 0; index < cells.length; index++) line[index] = ranks[cells[index]];
}

/** The lanes for sliding up, then those for sliding left. */
export function lanesOf({ ranks, columns }: Position): Lane[][] {
  const rows = ranks.length / columns;
  const split = (lines: number, lineStep: number, length: number, step: number): Lane[] => {
    const lanes: Lane[] = [];
    for (let number = 0; number < lines; number++) {
      const place = number === lines - 1 ? PLACES - 1 : Math.min(number, PLACES - 2);
      lanes.push({ cells: [], place });
      for (let index = 0; index < length; index++) {
        const cell = number * lineStep + index * step;
        if (ranks[cell] === OBSTACLE) lanes.push({ cells: [], place });
        else lanes[lanes.length - 1].cells.push(cell);
      }
    }
    return lanes;
  };
  return [split(columns, 1, rows, columns), split(rows, columns, columns, 1)];
}

/** Scores a board from the lanes that `lanesOf` gave for it. */
export function scoreBoard(ranks: Int16Array, axes: Lane[][], evaluation: Evaluation): number {
  let score = 0;
  for (const lanes of axes) {
    for (const { cells, place } of lanes) {
      load(ranks, cells);
      score += evaluation.scoreLine(line, cells.length, place);
    }
  }
  return score;
}

/** Writes the slid tiles into `after`, and says whether any moved. */
export function slideBoard(before: Int16Array, lanes: Lane[], after: Int16Array): boolean {
  let moved = false;
  for (const { cells } of lanes) {
    load(before, cells);
    if (slideLine(line, cells.length)) moved = true;
    for (let index = 0; index < cells.length; index++) after[cells[index]] = line[index];
  }
  return moved;
}
