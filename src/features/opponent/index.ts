import type { GameTypes, Rules } from '../../core/rules.js';
import type { VersusRules } from '../../core/versus-controller.js';
import type { FeatureSpec, GameContext, ShownGame } from '../../element/context.js';
import type { Advise } from '../advice.js';
import { ComputerPlayer } from './computer-player.js';

export interface OpponentSpec<T extends GameTypes> {
  choose: Advise<T>;
  /** The least time before a reply, so that the player's own move is seen first. */
  paceMs?(game: ShownGame<T>): number;
}

const USUAL_PACE_MS = 600;

function isComputersTurn<T extends GameTypes>(rules: Rules<T>, game: ShownGame<T>): boolean {
  const [move] = game.legalMoves();
  return (
    move !== undefined && !(rules as VersusRules<T>).isPlayersMove(game.state, move, game.options)
  );
}

/** A computer that takes turns with the player. The rules' `isPlayersMove` tells whose turn it is. */
export function opponent<T extends GameTypes>({
  choose,
  paceMs = () => USUAL_PACE_MS,
}: OpponentSpec<T>): FeatureSpec<T> {
  return {
    create({ rules, add }) {
      if (!('isPlayersMove' in rules))
        throw TypeError(`An opponent needs isPlayersMove() in the rules of ${rules.id}.`);
      let shown: GameContext<T> | undefined;
      const isDue = (context: GameContext<T>): boolean =>
        !context.match && context.isInPlay && context.allows({ kind: 'move', by: 'ai' });
      // A view may ask about each square, and the legal moves take long to list.
      const turns = new WeakMap<T['state'], boolean>();
      function isComputers(game: ShownGame<T>): boolean {
        if (game.outcome) return false;
        if (!turns.has(game.state)) turns.set(game.state, isComputersTurn(rules, game));
        return turns.get(game.state)!;
      }
      add(new ComputerPlayer({ choose, paceMs, isDue }));
      return {
        changed: (_, context) => (shown = context),
        allows: (action) =>
          action.kind !== 'move' ||
          !!shown!.match ||
          isComputers(shown!.ownGame) === (action.by === 'ai'),
      };
    },
  };
}
