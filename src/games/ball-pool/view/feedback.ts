import { Feedback, type Sound } from '../../../shell/feedback/feedback.js';
import type { Change } from '../../../shell/session/session.js';
import type { BallPool } from '../element.js';
import type { Types } from '../rules.js';
import type { PoolState } from '../state.js';
import { describeHeld } from './describe.js';
import { mergedSince } from './survey.js';

export default class PoolFeedback extends Feedback<Types, BallPool> {
  override soundOf(state: PoolState, { before, move }: Change<Types>): Sound {
    if (move) return [move === 'shake' ? move : 'drop'];
    const values = mergedSince(before!, state).map(({ value }) => value);
    return ['merge', Math.log2(Math.max(2, ...values))];
  }

  protected describeMove(state: PoolState, { before, move }: Change<Types>): string {
    const { text } = this.host;
    if (move === 'shake') return text('shaken');
    if (move) return `${text('dropped', { value: before!.held })} ${describeHeld(text, state)}`;
    const merged = mergedSince(before!, state);
    const combo = Math.max(...merged.map((ball) => ball.combo));
    const made = text('merged', { values: merged.map((ball) => ball.value).join(', ') });
    return combo > 1 ? `${made} ${text('combo', { count: combo })}.` : made;
  }

  protected format({ held, next, balls }: PoolState): string {
    const lines = balls.map(
      ({ id, value, x, y }) => `#${id} ${value} at ${x.toFixed(1)}, ${y.toFixed(1)}`,
    );
    return [`held ${held}, next ${next}`, ...lines].join('\n');
  }
}
