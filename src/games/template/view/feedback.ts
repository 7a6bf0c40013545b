import { Feedback } from '../../../shell/feedback/feedback.js';
import type { CountUp } from '../element.js';
import type { CountUpState, Types } from '../rules.js';

export default class CountUpFeedback extends Feedback<Types, CountUp> {
  protected describeMove({ dice }: CountUpState): string {
    return this.host.text('dice', dice);
  }

  protected format({ dice }: CountUpState): string {
    return `${dice.left} ${dice.right}`;
  }
}
