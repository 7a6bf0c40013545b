import type { Records } from '../storage/records.js';
import type { RunAnswer } from './generated-wire.js';
import { keyOf, serverRecords, type Place } from './player-records.js';

/** More than the days whose saves are kept. */
const MOST_KEPT = 60;

export interface KnownRun extends Pick<RunAnswer, 'runId' | 'options'> {
  /** What the board said of its rules then. That leaves out a set position. */
  variant: string;
  /** The player has given it up for a new game, or it is from the archive. */
  isLeft?: boolean;
  isHandedIn?: boolean;
  /** `checking`, `ranked`, or the code that it was refused with. */
  verdict?: string | undefined;
  /** What the server ranked it by. */
  figure?: number | undefined;
  /** It has earned a code, but none was left. */
  noRewardLeft?: boolean | undefined;
  /** The player has been asked for a name after it, and has answered. */
  isNamed?: boolean;
}

/** For each of a player's saves on a board, the run that was last dealt into it. A daily has a slot for each day. */
export class KnownRuns {
  readonly #player: string;
  readonly #records: Records<KnownRun>;
  #bySlot = new Map<string, KnownRun>();
  #changes = 0;

  constructor({ player, usesStorage }: Place) {
    this.#player = player;
    this.#records = serverRecords(usesStorage);
  }

  in(slot = ''): KnownRun | undefined {
    return this.#bySlot.get(slot);
  }

  find(runId: string): KnownRun | undefined {
    return [...this.#bySlot.values()].find((known) => known.runId === runId);
  }

  put(slot = '', known: KnownRun): void {
    this.#changes++;
    this.#bySlot.set(slot, known);
    void this.#records.put(keyOf(this.#player, 'run', slot), known);
  }

  amend(runId: string, news: Partial<KnownRun>): void {
    for (const [slot, known] of this.#bySlot)
      if (known.runId === runId) this.put(slot, { ...known, ...news });
  }

  /** Also catches up with other tabs. */
  async load(): Promise<void> {
    const changes = this.#changes;
    const stored = await this.#records.read(keyOf(this.#player, 'run'));
    if (changes !== this.#changes) return;
    for (const [key, known] of stored) this.#bySlot.set(String(key.at(-1)), known);
    for (const [key] of stored.slice(0, -MOST_KEPT)) void this.#records.remove(key);
  }
}
