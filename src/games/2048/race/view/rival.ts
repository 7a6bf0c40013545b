import type { Controller } from '../../../../core/controller.js';
import { ComputerPlayer } from '../../../../shell/computer-player.js';
import { VisibilityController } from '../../../../shell/visibility.js';
import { adviser } from '../adviser.js';
import type { Race2048 } from '../element.js';
import type { RaceMove, RaceState, Types } from '../rules.js';

/** Milliseconds between the rival's moves, by level. A quick person makes about four a second. */
const PACE_MS = [1600, 1100, 700, 350, 120];

/** Makes the rival's moves, from the player's first until the race is paused, over or out of sight. */
export default class Rival extends ComputerPlayer<Types, Race2048> {
  readonly #visibility = new VisibilityController(this.host);

  constructor(host: Race2048) {
    super(host, adviser);
  }

  protected isDue({ progress }: Controller<Types>): boolean {
    return progress.played > 0 && this.host.isInPlay && this.#visibility.isVisible;
  }

  protected async choose(game: Controller<Types>, signal: AbortSignal): Promise<RaceMove | null> {
    const rival = await adviser.suggest(game, { level: game.options.level }, signal, 'rival');
    return rival && { rival };
  }

  protected paceMs({ options }: Controller<Types>): number {
    return PACE_MS[options.level - 1];
  }

  protected override subjectOf({ rival }: RaceState): unknown {
    return rival;
  }
}
