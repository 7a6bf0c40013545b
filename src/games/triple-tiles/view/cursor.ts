import type { Control } from '../../../platform/input/source.js';
import { canPushOut, canShuffle } from '../rules.js';
import type { TripleTilesMove, TripleTilesState } from '../state.js';
import { canPick, nearestSpot, SKILL_SPOTS, spotsOf, type Spot } from './places.js';

interface Stop {
  x: number;
  y: number;
  spot?: Spot;
  skill?: 'shuffle' | 'push-out';
}

const tileStops = (state: TripleTilesState): Stop[] =>
  spotsOf(state)
    .filter(canPick)
    .map((spot) => ({ x: spot.x, y: spot.y, spot }));

/** The skills are stops too, as a gamepad has no Tab key to reach them by. */
function skillStops(state: TripleTilesState): Stop[] {
  return SKILL_SPOTS.filter(({ skill }) =>
    skill === 'shuffle' ? canShuffle(state) : canPushOut(state),
  );
}

/** Where the keys are: on a tile that can be picked, or on a skill. */
export class Cursor {
  /** It shows once a key has been used, and until the pointer is. */
  isShown = false;

  #stop: Stop = { x: 45, y: 40 };

  get spot(): Spot | undefined {
    return this.#stop.spot;
  }

  get skill(): Stop['skill'] {
    return this.isShown ? this.#stop.skill : undefined;
  }

  hide(): void {
    this.isShown = false;
  }

  /** Moves, or gives the move that was chosen. The first press only shows where it is. */
  press(state: TripleTilesState, control: Control): TripleTilesMove | undefined {
    const { spot, skill } = this.#stop;
    if (!this.isShown) this.isShown = true;
    else if (control === 'confirm' || control === 'special') return skill ?? { pick: spot!.id };
    else
      this.#stop =
        nearestSpot([...tileStops(state), ...skillStops(state)], this.#stop, control) ?? this.#stop;
    return undefined;
  }

  moveTo(state: TripleTilesState, id: number): Spot {
    this.#stop = tileStops(state).find(({ spot }) => spot!.id === id)!;
    return this.#stop.spot!;
  }

  /** Goes to the nearest tile that can be picked now. */
  follow(state: TripleTilesState): void {
    this.#stop = nearestSpot(tileStops(state), this.#stop) ?? this.#stop;
  }
}
