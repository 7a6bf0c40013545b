import type { GameContext, GameView } from '../../../element/context.js';
import { endAfterWin } from '../../../element/dialogs/usual-dialogs.js';
import type { Text } from '../../../element/text.js';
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

export function view(context: GameContext<Types>): GameView<Types> {
  const text: Text<keyof typeof strings> = context.text;
  const boardView = new BoardView(context.surface);
  return {
    press: (control) => slideTo(control, context),
    draw({ board }, { cause, before, move, resumed }) {
      if (cause === 'move' || cause === 'redo')
        boardView.draw(board, traceMove(before!.board, move!, board));
      else
        boardView.draw(board, cause === 'start' && !resumed ? tilesOf(board, () => []) : undefined);
    },
    ratio: ({ board }) => board[0].length / board.length,
    outline: ({ board }) => renderTable(text, board),
    caption({ board, won }) {
      if (context.read(autoplaySettings).autoplay) return text('autoplaying');
      return text('goal', { value: digitsOf(won ? 2 * largestOn(board) : context.options.target) });
    },
    describe: ({ board }, { before, move }) => describeSlide(text, before!.board, move!, board),
    dialog(usual) {
      const { state, options } = context.game;
      return usual.kind === 'over' && state.won && !options.stopAtTarget
        ? endAfterWin(context, usual, digitsOf(largestOn(state.board)))
        : usual;
    },
    format: ({ board }) => formatBoard(board),
  };
}
