import type { Direction } from '../../../core/direction.js';
import { endAfterWin } from '../../../shell/feedback/contents.js';
import type { Dialog } from '../../../shell/feedback/dialog.js';
import { Feedback } from '../../../shell/feedback/feedback.js';
import type { DialogKind } from '../../../shell/game-element.js';
import type { Change } from '../../../shell/session/session.js';
import { digitsOf } from '../board.js';
import type { Game2048 } from '../element.js';
import type { State2048, Types } from '../rules.js';
import { describeSlide, formatBoard } from './describe.js';
import { moveStrings } from './move-strings.js';
import { nudge } from './nudge.js';

export default class Feedback2048 extends Feedback<Types, Game2048> {
  static override strings = moveStrings;

  override refuse(direction: Direction): void {
    this.announce(this.host.text('blocked'));
    nudge(this.host.surface, direction);
  }

  protected describeMove({ board }: State2048, { before, move }: Change<Types>): string {
    return describeSlide(this.host.text, before!.board, move!, board);
  }

  protected override adaptDialog(kind: DialogKind, usual: Dialog): Dialog {
    const { state, options } = this.host.shownGame!;
    return kind === 'over' && state.won && !options.stopAtTarget
      ? endAfterWin(this.host, usual, digitsOf(Math.max(...state.board.flat())))
      : usual;
  }

  protected format({ board }: State2048): string {
    return formatBoard(board);
  }
}
