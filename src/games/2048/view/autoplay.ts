import type { ElementContext, Feature, FeatureSpec } from '../../../element/context.js';
import { onDemand } from '../../../features/on-demand.js';
import type { Plan } from '../../../runtime/sessions.js';
import type { Types } from '../rules.js';
import { autoplaySettings } from './autoplay-settings.js';

function create(element: ElementContext<Types>): Feature<Types> {
  const isPlaying = (): boolean => element.read(autoplaySettings).autoplay;
  let ownPlan: Plan<Types>;
  /** The plan under which the player took the board over. That board stays while the plan does. */
  let takenOverUnder: string | undefined;

  function stop(takenOver?: string): void {
    takenOverUnder = takenOver;
    element.set('autoplay', false);
    element.replan();
  }

  return {
    ...onDemand({
      isWanted: isPlaying,
      async load() {
        const { demonstration } = await import('./demonstration.js');
        return (context) => demonstration(context, () => (takenOverUnder ? ownPlan : undefined));
      },
    }),
    plan(plan) {
      ownPlan = plan;
      if (isPlaying() || takenOverUnder !== JSON.stringify(plan)) takenOverUnder = undefined;
      return isPlaying() || takenOverUnder ? { ...plan, isPractice: true } : plan;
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
    notice: ({ text }) => (takenOverUnder ? text('practice') : undefined),
  };
}

export const autoplay: FeatureSpec<Types, typeof autoplaySettings> = {
  settings: autoplaySettings,
  create,
};
