import type { GameContext, GameView } from '../../../element/context.js';
import type { Dialog } from '../../../element/dialogs/dialog.js';
import { followFocus } from '../../../element/input/cursor-focus.js';
import type { Control } from '../../../platform/input/source.js';
import { squareName, squareNumber, type Colour } from '../board.js';
import type { ReversiState, Types } from '../rules.js';
import { renderBoard } from './board-view.js';
import { describeSquare, describeTurn, renderTable } from './describe.js';

/** The discs that the first move after `before` turned. */
function turnedBy(before: ReversiState, { discs }: ReversiState): number {
  return Math.max(0, discs[before.turn!] - before.discs[before.turn!] - 1);
}

function stepFrom(name: string, control: Control, size: number): string {
  const square = squareNumber(name, size);
  const step = (from: number, back: Control, on: Control): number =>
    Math.max(0, Math.min(from - Number(control === back) + Number(control === on), size - 1));
  return squareName(
    step(Math.floor(square / size), 'up', 'down') * size + step(square % size, 'left', 'right'),
    size,
  );
}

function resultOf({ game, text }: GameContext<Types>, usual: Dialog): Dialog {
  const { state, options, outcome } = game;
  const { black, white } = state.discs;
  const isAlone = options.opponent === 'ai';
  const winner = isAlone
    ? text('computerWins')
    : text('wins', { side: text(black > white ? 'black' : 'white') });
  const hasWinner = outcome === 'lost' || (outcome === 'won' && !isAlone);
  // The counts are above the board, and undo is in the toolbar: less here leaves more discs in view.
  return {
    ...usual,
    title: hasWinner ? winner : usual.title,
    // With two players the score is one colour's count, which is no record of the winner's.
    badge: isAlone && usual.badge && text('newRecordOf', { score: game.score }),
    figure: undefined,
    text: `${black} – ${white}`,
    choices: usual.choices.filter(({ part }) => part !== 'undo'),
  };
}

export function view(context: GameContext<Types>): GameView<Types> {
  const { surface, text, play } = context;
  /** The square that the keys are on. It is kept while the focus is elsewhere. */
  let cursor: string | undefined;
  let isCursorShown = false;
  let hinted: string | undefined;

  const legal = (): string[] =>
    context.isInPlay && context.allows({ kind: 'move', by: 'player' })
      ? context.game.legalMoves()
      : [];
  const turnOf = (state: ReversiState): string =>
    describeTurn(text, state, context.match ? { ...context.options, opponent: 'human' } : context.options, context.game.outcome !== null);

  function nameOf(colour: Colour): string {
    const { opponent, player, level } = context.options;
    const { match, rules } = context;
    // Seat 0 has the colour that moves first.
    const isFirst = match && colour === rules.start(context.options).turn;
    if (match) return isFirst === (match.seat === 0) ? text('you') : match.opponent;
    if (opponent === 'human' || context.viewing) return text(colour);
    return text(colour === player ? 'you' : 'computer', { level });
  }

  function showCursor(isShown: boolean): void {
    if (isShown) cursor ??= hinted ?? context.game.legalMoves()[0];
    isCursorShown = isShown && !!cursor;
  }

  function announceCursor(): void {
    if (cursor && !context.viewing)
      context.announce(describeSquare(text, context.game.state, cursor, legal()));
  }

  followFocus(context, showCursor, announceCursor);
  surface.addEventListener('click', ({ target }) => {
    cursor = undefined;
    showCursor(false);
    play((target as Element).closest<HTMLElement>('[data-square]')?.dataset.square ?? '');
    context.update();
  });

  return {
    render: (state) =>
      renderBoard({
        state,
        legal: legal(),
        cursor: isCursorShown && !context.viewing ? cursor : undefined,
        hinted,
        nameOf,
      }),
    draw({ board }) {
      hinted = undefined;
      // A smaller board may have no such square.
      if (cursor && squareNumber(cursor, board.length) < 0) cursor = 'a1';
    },
    press(control) {
      if (!isCursorShown) showCursor(true);
      else if (control === 'confirm' || control === 'special') return play(cursor!);
      else cursor = stepFrom(cursor!, control, context.options.size);
      announceCursor();
      context.update();
      return true;
    },
    showHint(move) {
      hinted = move ?? undefined;
      // A review marks squares too, on a board that is not the player's.
      if (!context.viewing) cursor &&= hinted ?? cursor;
      return move ? `${text('hint')}: ${move}` : text('noHint');
    },
    outline: (state) => renderTable(text, state, legal(), play),
    caption: turnOf,
    describe(state, { before, move }) {
      const placed = { side: text(before!.turn!), square: move!, count: turnedBy(before!, state) };
      return `${text('placed', placed)} ${turnOf(state)}`;
    },
    sound: (state, { before }) => ['flip', turnedBy(before!, state)],
    dialog: (usual) => (usual.kind === 'over' ? resultOf(context, usual) : usual),
    format: ({ board, turn }) => `${board.join('\n')}\n${turn ?? ''}`,
  };
}
