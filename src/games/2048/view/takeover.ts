import type { ElementContext } from '../../../element/context.js';
import type { Planning } from '../../../features/on-demand.js';
import type { Plan } from '../../../runtime/session.js';
import type { Types } from '../rules.js';
import { autoplaySettings } from './autoplay-settings.js';
import { demonstration } from './demonstration.js';
import { strings } from './takeover-strings.js';

/** Makes the game a practice game while it plays by itself, and after the player has taken it over. */
export function startAutoplay(element: ElementContext<Types>): Planning<Types> {
  const isPlaying = (): boolean => element.read(autoplaySettings).autoplay;
  let ownPlan: Plan<Types>;
  /** The plan under which the player took the board over. That board stays while the plan does. */
  let takenOverUnder: string | undefined;

  function stop(takenOver?: string): void {
    takenOverUnder = takenOver;
    element.set('autoplay', false);
    element.replan();
  }

  let isStarted = false;
  element.add({
    updated(context) {
      if (isStarted) return;
      isStarted = true;
      context.add(demonstration(context, () => (takenOverUnder ? ownPlan : undefined)));
      context.update();
    },
    // There is nobody to tell of a move, or to ask whether to go on after a win.
    allows: ({ kind }) => kind !== 'feedback' || !isPlaying(),
    before(action) {
      if (action.kind === 'move' && action.by === 'player' && isPlaying())
        stop(JSON.stringify(ownPlan));
      if (action.kind === 'new-game' && takenOverUnder) stop();
    },
    async beforeImport(read) {
      if (!isPlaying() && !takenOverUnder) return;
      // Text that is sound belongs in the player's own save.
      await read(ownPlan.options);
      stop();
      element.set('paused', false);
    },
    changed: (_, { save }) => isPlaying() && save({ assisted: true }),
    notice: ({ text }) => (takenOverUnder ? text.with(strings)('practice') : undefined),
  });

  return {
    plan(plan) {
      ownPlan = plan;
      if (isPlaying() || takenOverUnder !== JSON.stringify(plan)) takenOverUnder = undefined;
      return isPlaying() || takenOverUnder ? { ...plan, isPractice: true } : plan;
    },
  };
}
