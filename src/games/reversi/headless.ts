import { definitionOf } from '../../core/definition.js';
import type { Game } from '../../core/game.js';
import { movesOption, positionOption, resolveSetUp } from './notation/set-up.js';
import { drawOpening } from './opening.js';
import { openings, rules, type Types } from './rules.js';

export type HeadlessGame = Game<Types>;

openings.draw = drawOpening;

/** The whole game, with the varied openings and the readers of `position` and `moves`. */
export const definition = definitionOf<Types>({
  ...rules,
  options: { ...rules.options, position: positionOption, moves: movesOption },
  resolve(parsed, given) {
    const options = resolveSetUp(parsed, given);
    return rules.resolve!(options, { ...given, size: options.size });
  },
});
