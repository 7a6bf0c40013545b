import type { Replay } from '../core/game.js';
import type { GameTypes, Outcome } from '../core/rules.js';

export type ChangeCause = 'start' | 'move' | 'undo' | 'redo' | 'import' | 'score' | 'end';

export type Mover = 'player' | 'ai' | 'script' | 'opponent';

export type GameErrorCode =
  | 'bad-attribute'
  | 'bad-save'
  | 'storage-unavailable'
  | 'save-conflict'
  | 'load-failed'
  | 'server-unavailable'
  | 'server-refused';

/** Each event's `detail`, which also has `game`: the game's id. */
export interface GameEventDetails<T extends GameTypes = GameTypes> {
  'game-start': { runId: string; seed: string; resumed: boolean };
  'game-move': { move: T['move']; score: number; by: Mover };
  'game-change': { cause: ChangeCause };
  'score-change': { score: number; delta: number; best: number };
  'game-win': { score: number };
  'game-over': {
    runId: string;
    variant: string;
    score: number;
    best: number;
    newBest: boolean;
    outcome: Outcome;
    assisted: boolean;
    ranked: boolean;
    durationMs: number;
    moveCount: number;
    hintsUsed: number;
    undosUsed: number;
    timedOut: boolean;
    replay: Replay<T>;
  };
  'game-before-start': object;
  'game-first-move': { runId: string };
  'game-day': { day: string; number: number | null };
  'game-result': {
    runId: string;
    score: number;
    /** `null` for a run that is not won, where only wins are ranked. */
    rank: number | null;
    total: number;
    reward: string | null;
    rewards: { label: string; code: string }[];
  };
  'game-challenge': { score: number; theirScore: number };
  'game-match': { seat: number; turn: number | null; opponent: string | null };
  'game-share': { text: string };
  'game-options': { options: T['options']; skin?: string };
  'game-pause': object;
  'game-resume': object;
  'game-error': { code: GameErrorCode; message: string; reason?: string };
}

export type GameEventMap<T extends GameTypes = GameTypes> = {
  [Type in keyof GameEventDetails]: CustomEvent<GameEventDetails<T>[Type] & { game: string }>;
};

declare global {
  // The events bubble, so any element, the document and the window can listen for them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}

/** Sends an element's events in the order in which things happened. */
export class GameEvents {
  readonly #host: HTMLElement;
  readonly #game: string | null;
  readonly #queue: Event[] = [];
  #sending = false;
  #score = 0;
  #best = 0;

  constructor(host: HTMLElement, game: string | null) {
    this.#host = host;
    this.#game = game;
  }

  /** Holds an event until `send`, so that a listener's own move cannot come between two. */
  add<Type extends keyof GameEventDetails>(type: Type, detail: GameEventDetails[Type]): void {
    const init = { bubbles: true, composed: true, detail: { game: this.#game, ...detail } };
    this.#queue.push(new CustomEvent(type, init));
  }

  /** Adds a `score-change` if the score or the best score differs from the last one told. */
  addScore(score: number, best: number): void {
    if (score === this.#score && best === this.#best) return;
    this.add('score-change', { score, delta: score - this.#score, best });
    this.#score = score;
    this.#best = best;
  }

  readonly send = (): void => {
    const page = this.#host.ownerDocument;
    if (this.#sending) return;
    if (page.readyState === 'loading') {
      // The script that will listen may be further down the page.
      page.addEventListener('DOMContentLoaded', this.send, { once: true });
      return;
    }
    this.#sending = true;
    for (let event; (event = this.#queue.shift());) this.#host.dispatchEvent(event);
    this.#sending = false;
  };

  error(code: GameErrorCode, message: string): void {
    this.add('game-error', { code, message });
    this.send();
  }
}
