import { ComputerPlayer } from '../../../shell/computer-player.js';
import type { Controller } from '../../../core/controller.js';
import { adviser } from '../adviser.js';
import type { GameReversi } from '../element.js';
import type { Types } from '../rules.js';

// The least time before a reply: for the discs to turn over, and for a pass to be read.
const REPLY_MS = 650;
const REPLY_AFTER_PASS_MS = 1400;

export default class Opponent extends ComputerPlayer<Types, GameReversi> {
  constructor(host: GameReversi) {
    super(host, adviser);
  }

  protected isDue(): boolean {
    return this.host.awaitsComputer;
  }

  protected choose(game: Controller<Types>, signal: AbortSignal): Promise<string | null> {
    return adviser.suggest(game, { level: game.options.level }, signal);
  }

  protected paceMs({ state }: Controller<Types>): number {
    return state.passed ? REPLY_AFTER_PASS_MS : REPLY_MS;
  }
}
