import { html } from 'lit';
import type { GameContext } from '../../../../element/context.js';
import type { Dialog } from '../../../../element/dialogs/dialog.js';
import type { Text } from '../../../../element/text.js';
import type { ViewWithLook } from '../../../../features/faces/look.js';
import { digitsOf } from '../../board.js';
import type { State2048 } from '../../rules.js';
import { describeSlide, formatBoard } from '../../view/describe.js';
import { slideTo } from '../../view/slide-to.js';
import { renderTable } from '../../view/table.js';
import type { Types } from '../rules.js';
import { Lane } from './lane.js';
import type { strings } from './strings.js';

function resultOf({ game, text }: GameContext<Types>, usual: Dialog): Dialog {
  const { outcome, score, state } = game;
  if (outcome === 'won') return state.player.won ? usual : { ...usual, text: text('rivalStuck') };
  if (outcome !== 'lost') return usual;
  const why = state.rival.won ? '' : `${text('youStuck')} `;
  // A large figure under the rival's name would read as the rival's.
  return {
    ...usual,
    title: text('rivalWon'),
    text: why + text('scoreNow', { score }),
    figure: undefined,
    badge: usual.badge && text('newRecordOf', { score }),
  };
}

export function view(context: GameContext<Types>): ViewWithLook<Types> {
  const { surface } = context;
  const text: Text<keyof typeof strings> = context.text;
  const lanes = { player: new Lane(surface, 'player'), rival: new Lane(surface, 'rival') };
  const look = { nameOf: digitsOf };
  const standingOf = ({ board }: State2048): string =>
    text('standing', { value: look.nameOf(Math.max(...board.flat())) });

  return {
    look,
    press: (control) => slideTo(control, context),
    draw({ player, rival }, { cause, before, move }) {
      const { target } = context.options;
      const made = cause === 'move' ? move : undefined;
      lanes.player.draw(
        player,
        target,
        before?.player,
        typeof made === 'string' ? made : undefined,
      );
      lanes.rival.draw(
        rival,
        target,
        before?.rival,
        typeof made === 'object' ? made.rival : undefined,
      );
      const cells = player.board[0].length / player.board.length;
      surface.closest<HTMLElement>('.card')!.style.setProperty('--cells', String(cells));
    },
    updated({ options: { level } }) {
      lanes.player.setName(text('you'));
      lanes.rival.setName(text('rival', { level }));
    },
    outline: ({ player, rival }) =>
      html`${renderTable(text, look, player.board)}
        <p>${standingOf(rival)}</p>`,
    caption: () => text('race', { value: look.nameOf(context.options.target) }),
    describe({ player, rival }, { before, move }) {
      if (typeof move === 'string')
        return describeSlide(text, look, before!.player.board, move, player.board);
      // Of the rival's moves, only those that make a new largest tile are news.
      return standingOf(rival) === standingOf(before!.rival) ? '' : standingOf(rival);
    },
    sound: (_, { move }) => (typeof move === 'object' ? [] : undefined),
    dialog: (usual) => (usual.kind === 'over' ? resultOf(context, usual) : usual),
    format: ({ player, rival }) => `${formatBoard(player.board)}\n\n${formatBoard(rival.board)}`,
  };
}
