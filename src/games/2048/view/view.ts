import type { GameContext } from '../../../element/context.js';
import { endAfterWin } from '../../../element/dialogs/usual-dialogs.js';
import type { Text } from '../../../element/text.js';
import type { ViewWithLook } from '../../../features/faces/look.js';
import { digitsOf, type Board } from '../board.js';
import type { Types } from '../rules.js';
import { autoplaySettings } from './autoplay-settings.js';
import { BoardView } from './board-view.js';
import { describeSlide, formatBoard } from './describe.js';
import { slideTo } from './slide-to.js';
import type { strings } from './strings.js';
import { renderTable } from './table.js';
import { tilesOf, traceMove } from './trace.js';

const largestOn = (board: Board): number => Math.max(...board.flat());

export function view(context: GameContext<Types>): ViewWithLook<Types> {
  const text: Text<keyof typeof strings> = context.text;
  const boardView = new BoardView(context.surface);
  const look = { nameOf: digitsOf };
  return {
    look,
    press: (control) => slideTo(control, context),
    draw({ board }, { cause, before, move, resumed }) {
      if (cause === 'move' || cause === 'redo')
        boardView.draw(board, traceMove(before!.board, move!, board));
      else
        boardView.draw(board, cause === 'start' && !resumed ? tilesOf(board, () => []) : undefined);
    },
    ratio: ({ board }) => board[0].length / board.length,
    outline: ({ board }) => renderTable(text, look, board),
    caption({ board, won }) {
      if (context.read(autoplaySettings).autoplay) return text('autoplaying');
      return text('goal', {
        value: look.nameOf(won ? 2 * largestOn(board) : context.options.target),
      });
    },
    describe: ({ board }, { before, move }) =>
      describeSlide(text, look, before!.board, move!, board),
    dialog(usual) {
      const { state, options } = context.game;
      return usual.kind === 'over' && state.won && !options.stopAtTarget
        ? endAfterWin(context, usual, look.nameOf(largestOn(state.board)))
        : usual;
    },
    format: ({ board }) => formatBoard(board),
  };
}
