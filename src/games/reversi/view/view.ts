import type { GameContext, GameView } from '../../../element/context.js';
import type { Dialog } from '../../../element/dialogs/dialog.js';
import { gridCursor } from '../../../element/input/grid-cursor.js';
import { squareName, squareNumber, type Colour } from '../board.js';
import type { ReversiState, Types } from '../rules.js';
import { renderBoard } from './board-view.js';
import { describeSquare, describeTurn } from './describe.js';

/** The discs that the first move after `before` turned. */
function turnedBy(before: ReversiState, { discs }: ReversiState): number {
  return Math.max(0, discs[before.turn!] - before.discs[before.turn!] - 1);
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
  let hinted: string | undefined;

  /** The outline and the cursor ask for each square. */
  const movesByState = new WeakMap<ReversiState, string[]>();

  function moves(): string[] {
    const { game } = context;
    if (game.outcome) return [];
    if (!movesByState.has(game.state)) movesByState.set(game.state, game.legalMoves());
    return movesByState.get(game.state)!;
  }
  const legal = (): string[] =>
    context.isInPlay && context.allows({ kind: 'move', by: 'player' }) ? moves() : [];
  const turnOf = (state: ReversiState): string =>
    describeTurn(
      text,
      state,
      context.match ? { ...context.options, opponent: 'human' } : context.options,
      context.game.outcome !== null,
    );

  function nameOf(colour: Colour): string {
    const { opponent, player, level } = context.options;
    const { match, rules } = context;
    // Seat 0 has the colour that moves first.
    const isFirst = match && colour === rules.start(context.options).turn;
    if (match) return isFirst === (match.seat === 0) ? text('you') : match.opponent;
    if (opponent === 'human' || context.viewing) return text(colour);
    return text(colour === player ? 'you' : 'computer', { level });
  }

  const nameAt = (square: number): string => squareName(square, context.options.size);
  const numberOf = (name: string | undefined): number | undefined =>
    name ? squareNumber(name, context.options.size) : undefined;
  const cursor = gridCursor(context, {
    size: () => [context.options.size, context.options.size],
    first: () => numberOf(hinted ?? moves()[0]),
    describe: (square) => describeSquare(text, context.game.state, nameAt(square), legal()),
  });

  surface.addEventListener('click', ({ target }) => {
    cursor.cell = undefined;
    play((target as Element).closest<HTMLElement>('[data-square]')?.dataset.square ?? '');
    context.update();
  });

  return {
    render: (state) =>
      renderBoard({
        state,
        legal: legal(),
        cursor: cursor.isShown ? nameAt(cursor.cell!) : undefined,
        hinted,
        nameOf,
      }),
    draw: () => (hinted = undefined),
    press: (control) => cursor.press(control) || play(nameAt(cursor.cell!)),
    showHint(move) {
      hinted = move ?? undefined;
      // A review marks squares too, on a board that is not the player's.
      if (!context.viewing && hinted && cursor.cell !== undefined) cursor.cell = numberOf(hinted);
      return move ? `${text('hint')}: ${move}` : text('noHint');
    },
    outline: ({ discs }) =>
      cursor.outline(`${text('board')}. ${text('discs', discs)}`, (square) =>
        legal().includes(nameAt(square)) ? () => play(nameAt(square)) : undefined,
      ),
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
