import type { Direction } from '../../../core/direction.js';
import type { Control } from '../../../platform/input/source.js';
import { canPushOut, canShuffle } from '../rules.js';
import type { TripleTilesMove, TripleTilesState } from '../state.js';
import { canPick, SKILL_SPOTS, spotsOf, type Spot } from './places.js';

interface Stop {
  x: number;
  y: number;
  row: number;
  spot?: Spot;
  skill?: 'shuffle' | 'push-out';
}

const tileStops = (state: TripleTilesState): Stop[] =>
  spotsOf(state)
    .filter(canPick)
    .map((spot) => ({ x: spot.x, y: spot.y, row: spot.row, spot }));

/** The skills are stops too, as a gamepad has no Tab key to reach them by. */
function skillStops(state: TripleTilesState): Stop[] {
  return SKILL_SPOTS.filter(({ skill }) =>
    skill === 'shuffle' ? canShuffle(state) : canPushOut(state),
  );
}

function nearest(stops: Stop[], from: Stop): Stop | undefined {
  const distance = ({ x, y }: Stop): number => Math.hypot(x - from.x, y - from.y);
  return stops.toSorted((one, other) => distance(one) - distance(other))[0];
}

/**
 * Up and down go to the next row, and left and right along the row, so every stop can be reached.
 * Going to whatever is nearest in a direction would pass some by from every side.
 */
function step(stops: Stop[], from: Stop, direction: Direction): Stop | undefined {
  const sign = direction === 'down' || direction === 'right' ? 1 : -1;
  if (direction === 'up' || direction === 'down') {
    const gapTo = ({ row }: Stop): number => (row - from.row) * sign;
    const least = Math.min(...stops.map(gapTo).filter((gap) => gap > 0));
    const nextRow = stops.filter((stop) => gapTo(stop) === least);
    return nearest(nextRow, from);
  }
  const row = stops.filter((stop) => stop.row === from.row).sort((one, other) => one.x - other.x);
  const place = row.findIndex(({ spot, skill }) => spot === from.spot && skill === from.skill);
  const toThatSide = stops.filter(({ x }) => (x - from.x) * sign > 0);
  return row[place + sign] ?? nearest(toThatSide, from);
}

/** Where the keys are: on a tile that can be picked, or on a skill. */
export class Cursor {
  /** It shows from the keyboard's focus or a first press, until the pointer is used or the focus goes. */
  isShown = false;

  #stop: Stop = { x: 45, y: 40, row: 40 };

  get spot(): Spot | undefined {
    return this.#stop.spot;
  }

  get skill(): Stop['skill'] {
    return this.isShown ? this.#stop.skill : undefined;
  }

  /** Moves, or gives the move that was chosen. While it is hidden, a press only shows it. */
  press(state: TripleTilesState, control: Control): TripleTilesMove | undefined {
    const { spot, skill } = this.#stop;
    if (!this.isShown) this.isShown = true;
    else if (control === 'confirm' || control === 'special') return skill ?? { pick: spot!.id };
    else if (control !== 'erase')
      this.#stop =
        step([...tileStops(state), ...skillStops(state)], this.#stop, control) ?? this.#stop;
    return undefined;
  }

  moveTo(state: TripleTilesState, id: number): Spot {
    this.#stop = tileStops(state).find(({ spot }) => spot!.id === id)!;
    return this.#stop.spot!;
  }

  /** Goes to the nearest tile that can be picked now. */
  follow(state: TripleTilesState): void {
    this.#stop = nearest(tileStops(state), this.#stop) ?? this.#stop;
  }
}
