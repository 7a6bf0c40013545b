import type { RealTimeController } from '../../core/real-time-controller.js';
import type { GameTypes } from '../../core/rules.js';
import type { Session } from './session.js';

/** Advances a real-time game. Only a score or an ending is told and saved at once. */
export function passTime<T extends GameTypes>(session: Session<T>, ms: number): void {
  const game = session.run!.game as RealTimeController<T>;
  const before = game.state;
  game.advance(ms);
  if (game.state === before) return;
  if (game.outcome || game.score !== before.score) {
    session.commit({ cause: game.outcome ? 'end' : 'score', before }, game.progress.played);
  } else {
    session.autosave?.drifted();
  }
}
