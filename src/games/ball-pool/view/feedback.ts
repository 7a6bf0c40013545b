import { endAfterWin } from '../../../shell/feedback/contents.js';
import type { Dialog } from '../../../shell/feedback/dialog.js';
import { Feedback, type Sound } from '../../../shell/feedback/feedback.js';
import type { DialogKind } from '../../../shell/game-element.js';
import type { Change } from '../../../shell/session/session.js';
import type { BallPool } from '../element.js';
import type { Types } from '../rules.js';
import type { PoolState } from '../state.js';
import { describeHeld } from './describe.js';
import { mergedSince } from './survey.js';

/** A player who has moved within the first of these will move again, for as long as the second. */
const RHYTHM_MS = 2000;
const REACTION_MS = 900;

export default class PoolFeedback extends Feedback<Types, BallPool> {
  #movedAt = -Infinity;
  #deafUntil = 0;

  override react(state: PoolState, change: Change<Types>): void {
    const now = performance.now();
    const isResult = change.won || change.cause === 'end';
    if (change.by === 'player') this.#movedAt = now;
    if (isResult && now - this.#movedAt < RHYTHM_MS) this.#deafUntil = now + REACTION_MS;
    super.react(state, change);
  }

  /** A result comes by itself here, between two drops. */
  protected override isStray(): boolean {
    return performance.now() < this.#deafUntil;
  }

  protected override adaptDialog(kind: DialogKind, usual: Dialog): Dialog {
    const { won, balls } = this.host.shownGame!.state;
    return kind === 'over' && won
      ? endAfterWin(this.host, usual, String(Math.max(...balls.map(({ value }) => value))))
      : usual;
  }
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
