import type { Replay } from '../core/game.js';
import type { Status } from '../core/rules.js';

/** The part of a game element's public surface that the widgets use. They use nothing else. */
export interface PublicGame extends HTMLElement {
  readonly ready: Promise<void>;
  readonly status: Status;
  readonly best: number;
  readonly variant: string;
  seed?: string | number;
  saveKey?: string;
  noSave: boolean;
  muted: boolean;
  strings: Partial<Record<string, string>>;
  sounds: object;
  replay(): Replay | null;
  newGame(): void;
  resume(): void;
  watch(replay: Replay): Promise<void>;
  stopWatching(): void;
}
