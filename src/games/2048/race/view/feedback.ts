import type { Direction } from '../../../../core/direction.js';
import { defeat } from '../../../../shell/feedback/contents.js';
import type { Dialog } from '../../../../shell/feedback/dialog.js';
import { Feedback, type Sound } from '../../../../shell/feedback/feedback.js';
import type { DialogKind } from '../../../../shell/game-element.js';
import type { Change } from '../../../../shell/session/session.js';
import { describeSlide, formatBoard } from '../../view/describe.js';
import { moveStrings } from '../../view/move-strings.js';
import { nudge } from '../../view/nudge.js';
import type { Race2048 } from '../element.js';
import type { RaceState, Types } from '../rules.js';
import { describeStanding } from './standing.js';

export default class RaceFeedback extends Feedback<Types, Race2048> {
  static override strings = moveStrings;

  override refuse(direction: Direction): void {
    this.announce(this.host.text('blocked'));
    nudge(this.host.surface, direction);
  }

  override soundOf(state: RaceState, change: Change<Types>): Sound {
    return typeof change.move === 'object' ? [] : super.soundOf(state, change);
  }

  protected describeMove({ player, rival }: RaceState, { before, move }: Change<Types>): string {
    const { text } = this.host;
    if (typeof move === 'string')
      return describeSlide(text, before!.player.board, move, player.board);
    // Of the rival's moves, only those that make a new largest tile are news.
    const standing = describeStanding(text, rival);
    return standing === describeStanding(text, before!.rival) ? '' : standing;
  }

  protected override adaptDialog(kind: DialogKind, usual: Dialog): Dialog {
    const { host } = this;
    const { outcome, score } = host.shownGame!;
    if (kind !== 'over' || outcome !== 'lost') return usual;
    // A large figure under the rival's name would read as the rival's.
    const text = host.text('scoreNow', { score });
    return { ...defeat(host, usual), title: host.text('rivalWon'), text, figure: undefined };
  }

  protected format({ player, rival }: RaceState): string {
    return `${formatBoard(player.board)}\n\n${formatBoard(rival.board)}`;
  }
}
