import type { ElementContext, GameContext } from '../../../element/context.js';
import type { Planning } from '../../../features/on-demand.js';
import { inSeries, type Plan } from '../../../runtime/session.js';
import type { Types } from '../rules.js';
import { autoplaySettings } from './autoplay-settings.js';
import { demonstration } from './demonstration.js';
import { KeptGame, keptAddress } from './kept-game.js';
import { strings } from './takeover-strings.js';

/** Makes the game a practice game while it plays by itself, and after the player has taken it over, from when it is kept. */
export function startAutoplay(element: ElementContext<Types>): Planning<Types> {
  const isPlaying = (): boolean => element.read(autoplaySettings).autoplay;
  let ownPlan: Plan<Types>;
  /** The plan under which the player took the board over. That board stays while the plan does. */
  let takenOverUnder: string | undefined;
  let kept: KeptGame | undefined;
  let keptName: string | undefined;
  /** Only a page that opens on autoplay goes back to a kept game. A host who sets it later means it. */
  let mayResume = true;

  function stop(takenOver?: string): void {
    takenOverUnder = takenOver;
    mayResume = false;
    element.set('autoplay', false);
    element.replan();
  }

  function leave(): void {
    if (takenOverUnder) kept?.giveUp();
    stop();
  }

  /** Goes on with a game from an earlier visit, or catches up with another tab. */
  function resume(context: GameContext<Types>): void {
    const run = kept?.found;
    const isWanted = takenOverUnder || (mayResume && isPlaying() && run?.status === 'playing');
    if (!run || context.isLoading) return;
    kept!.found = undefined;
    if (!isWanted || run.seed !== (ownPlan.options.seed || run.seed)) return;
    stop(JSON.stringify(ownPlan));
    context.restore(run);
  }

  let isStarted = false;
  element.add({
    connected(signal) {
      const close = (): void => kept?.autosave.close();
      const follow = (): void => (document.hidden ? close() : kept?.autosave.refresh());
      addEventListener('pagehide', close, { signal });
      addEventListener('focus', follow, { signal });
      document.addEventListener('visibilitychange', follow, { signal });
      signal.addEventListener('abort', close);
    },
    updated(context) {
      resume(context);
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
      if (action.kind === 'new-game' && takenOverUnder) leave();
    },
    async beforeImport(read) {
      if (!isPlaying() && !takenOverUnder) return;
      // Text that is sound belongs in the player's own save.
      await read(ownPlan.options);
      leave();
      element.set('paused', false);
    },
    changed({ resumed }, { save, savedRun }) {
      if (isPlaying()) save({ assisted: true });
      else if (takenOverUnder && !resumed) kept?.keep(savedRun());
    },
    notice({ text }) {
      if (!takenOverUnder) return undefined;
      return kept?.autosave.isFailing ? text('notSaved') : text.with(strings)('practice');
    },
  });

  return {
    plan(plan) {
      ownPlan = plan;
      if (isPlaying() || takenOverUnder !== JSON.stringify(plan)) takenOverUnder = undefined;
      if (!isPlaying() && !takenOverUnder) {
        mayResume = false;
        return plan;
      }
      const address = keptAddress(element, plan);
      if (String(address) !== keptName) kept = address && new KeptGame(element, address);
      keptName = String(address);
      const isKnown = kept?.isLoaded ?? true;
      return isKnown ? { ...inSeries(plan, 'autoplay'), isPractice: true } : undefined;
    },
  };
}
