import { defeat } from '../../../shell/feedback/contents.js';
import type { Choice, Dialog } from '../../../shell/feedback/dialog.js';
import { Feedback, type Sound } from '../../../shell/feedback/feedback.js';
import type { DialogKind } from '../../../shell/game-element.js';
import type { Change } from '../../../shell/session/session.js';
import type { GameReversi } from '../element.js';
import type { ReversiState, Types } from '../rules.js';
import { describeTurn } from './describe.js';

/** Where the clipboard is out of bounds, the moves are shown for copying by hand. */
async function copyMoves(host: GameReversi, button: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(host.transcript);
    button.dataset.done = '✓';
    host.announce(host.text('copied'));
  } catch {
    const field = Object.assign(document.createElement('input'), {
      value: host.transcript,
      readOnly: true,
      ariaLabel: host.text('copy'),
    });
    button.closest('.dialog')!.querySelector('input')?.remove();
    button.parentElement!.after(field);
    field.select();
  }
}

/** The discs that the first move after `before` turned. */
function turnedBy(before: ReversiState, { discs }: ReversiState): number {
  return Math.max(0, discs[before.turn!] - before.discs[before.turn!] - 1);
}

export default class ReversiFeedback extends Feedback<Types, GameReversi> {
  override soundOf(state: ReversiState, { before }: Change<Types>): Sound {
    return ['flip', turnedBy(before!, state)];
  }

  protected describeMove(state: ReversiState, { before, move }: Change<Types>): string {
    const { host } = this;
    const placed = {
      side: host.text(before!.turn!),
      square: move!,
      count: turnedBy(before!, state),
    };
    const turn = describeTurn(host.text, state, host.shownGame!.options, host.outcome !== null);
    return `${host.text('placed', placed)} ${turn}`;
  }

  protected format({ board, turn }: ReversiState): string {
    return `${board.join('\n')}\n${turn ?? ''}`;
  }

  /** Names the result, and adds the review and the transcript. */
  protected override adaptDialog(kind: DialogKind, usual: Dialog): Dialog {
    const { host } = this;
    const { text } = host;
    const { state, options, outcome } = host.shownGame!;
    const { black, white } = state.discs;
    const copy: Choice = {
      label: text('copy'),
      part: 'copy',
      action: ({ target }) => void copyMoves(host, target as HTMLElement),
    };
    if (kind === 'paused') return { ...usual, choices: [...usual.choices, copy] };
    if (kind !== 'over') return usual;

    const winner =
      options.opponent === 'ai'
        ? text('computerWins')
        : text('wins', { side: text(black > white ? 'black' : 'white') });
    const result = black === white ? text('draw') : winner;
    const isUsual = outcome === 'ended' || (outcome === 'won' && options.opponent === 'ai');
    const review: Choice = {
      label: text('review'),
      part: 'review',
      action: () => host.openReview(),
    };
    // The counts are above the board, and undo is in the toolbar: less here leaves more discs in view.
    return {
      ...(outcome === 'lost' ? defeat(host, usual) : usual),
      title: isUsual ? usual.title : result,
      figure: undefined,
      text: `${black} – ${white}`,
      choices: [usual.choices[0], review, copy],
    };
  }
}
