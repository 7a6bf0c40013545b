import type { GameTypes } from '../../core/rules.js';
import type { FeatureSpec, GameContext } from '../../element/context.js';
import { toolbarPart } from '../../element/shell.js';
import { mayAnimate } from '../../platform/media.js';
import type { Change } from '../../runtime/session.js';
import { gainStyles, showGain } from './gain.js';

function celebrate<T extends GameTypes>(
  context: GameContext<T>,
  change: Change<T> | undefined,
): void {
  if (!change?.before || !mayAnimate()) return;
  const { game, surface, text, dialog, facts } = context;
  const gain = game.score - change.before.score;
  if (gain > 0 && context.rankBy === 'score')
    showGain(toolbarPart(context, 'score'), `+${text.number(gain)}`);
  // Any first score is a record, but not one to celebrate.
  const isRecord = game.outcome && dialog?.badge && facts.scoreToBeat > 0;
  if ((change.won || isRecord) && context.allows({ kind: 'feedback' }))
    void context
      .fetch(() => import('./confetti.js'), { isOptional: true })
      .then(({ throwConfetti }) => context.dialog && throwConfetti(surface.parentElement!));
}

/** Floats each gain from the score, and throws confetti for a win or a record. */
export function celebration<T extends GameTypes>(): FeatureSpec<T> {
  return { styles: gainStyles, create: () => ({ updated: celebrate }) };
}
