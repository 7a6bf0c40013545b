import type { GameTypes } from '../../core/rules.js';
import type { GameElement } from '../game-element.js';
import type { Change } from '../session/session.js';
import { SoundPlayer } from './player.js';

/** Turns a game's changes into sounds. */
export class GameSounds<T extends GameTypes> extends SoundPlayer {
  readonly #host: GameElement<T, never>;
  #greetedRun: string | undefined;

  constructor(host: GameElement<T, never>) {
    super(host);
    this.#host = host;
  }

  protected get wantsMusic(): boolean {
    return !this.#host.outcome;
  }

  protected get isHushed(): boolean {
    return this.#host.paused;
  }

  hear(change: Change<T>): void {
    const { session } = this.#host;
    if (!session?.run) return;
    const { game, facts } = session.run;
    const { cause, before, won, resumed } = change;
    if (resumed) return;

    // A page's first game starts before any gesture, so its greeting comes with the first move.
    if (game.progress.moves.length <= 1 && !game.outcome && facts.runId !== this.#greetedRun) {
      this.#greetedRun = facts.runId;
      this.say('start');
    }
    if (cause === 'undo') {
      this.effect('move');
    } else if (before && cause !== 'end') {
      const [cue, size] = this.#host.feedback!.soundOf(game.state, change);
      if (cue) this.effect(cue, size);
    }
    if (won || game.outcome) this.effect(won || game.outcome === 'won' ? 'win' : 'game-over');
    if (game.outcome && session.isRecord) this.say('record');
    else if (game.outcome && game.outcome !== 'won') this.say('end');
  }
}
