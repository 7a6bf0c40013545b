import { html } from 'lit';
import { usesLeft } from '../../../core/option.js';
import type { GameContext, GameView } from '../../../element/context.js';
import { endAfterWin } from '../../../element/dialogs/usual-dialogs.js';
import type { Look } from '../../../features/faces/look.js';
import { isTouchDevice } from '../../../platform/media.js';
import { TARGET, TICKS_A_SECOND } from '../measures.js';
import type { Types } from '../rules.js';
import type { PoolState } from '../state.js';
import { describeAim, describeHeld, describeSurface } from './describe.js';
import { mergedSince } from './survey.js';

export const secondsToShake = (state: PoolState): number =>
  Math.ceil(state.cooldown / TICKS_A_SECOND);

/** All that the pool says and sounds. `aimX` gives where the submarine is. */
export function poolWords(
  context: GameContext<Types>,
  look: Look,
  aimX: () => number,
): GameView<Types> {
  const { text } = context;
  return {
    outline: (state) =>
      html`<p>
        ${describeHeld(text, look, state)} ${describeAim(text, look, state, aimX())}
        ${describeSurface(text, look, state)}
      </p>`,
    caption(state) {
      if (!context.isInPlay || !usesLeft(context.options.shakes, state.shakesUsed))
        return text('goal', { value: look.nameOf(TARGET) });
      if (state.cooldown > 0) return text('shakeIn', { seconds: secondsToShake(state) });
      return text(isTouchDevice() ? 'shakeByTouch' : 'shakeByKeys');
    },
    describe(state, { before, move }) {
      if (move === 'shake') return text('shaken');
      if (move)
        return `${text('dropped', { value: look.nameOf(before!.held) })} ${describeHeld(text, look, state)}`;
      const merged = mergedSince(before!, state);
      const combo = Math.max(...merged.map((ball) => ball.combo));
      const made = text('merged', {
        values: merged.map((ball) => look.nameOf(ball.value)).join(', '),
      });
      return combo > 1 ? `${made} ${text('combo', { count: combo })}.` : made;
    },
    sound(state, { before, move }) {
      if (move) return [move === 'shake' ? move : 'drop'];
      const values = mergedSince(before!, state).map(({ value }) => value);
      return ['merge', Math.log2(Math.max(2, ...values))];
    },
    dialog(usual) {
      const { won, balls } = context.game.state;
      return usual.kind === 'over' && won
        ? endAfterWin(context, usual, look.nameOf(Math.max(...balls.map(({ value }) => value))))
        : usual;
    },
    format({ held, next, balls }) {
      const lines = balls.map(
        ({ id, value, x, y }) => `#${id} ${value} at ${x.toFixed(1)}, ${y.toFixed(1)}`,
      );
      return [`held ${held}, next ${next}`, ...lines].join('\n');
    },
  };
}
