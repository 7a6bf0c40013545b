import { definitionOf } from '../../core/definition.js';
import type { Game } from '../../core/game.js';
import type { VersusRules } from '../../core/versus-controller.js';
import { movesOption, positionOption, resolveSetUp } from './notation/set-up.js';
import { rules, type Types } from './rules.js';

export type HeadlessGame = Game<Types>;

const wholeRules: VersusRules<Types> = {
  ...rules,
  options: { ...rules.options, position: positionOption, moves: movesOption },
  resolve(parsed, given) {
    const options = resolveSetUp(parsed, given);
    return rules.resolve!(options, { ...given, size: options.size });
  },
  computerMove: async (state, options) =>
    (await import('./ai/computer-move.js')).computerMove(state, options),
  whyUncheckable: ({ level }) =>
    level === rules.options.level.choices!.at(-1)
      ? `level ${level} thinks by the clock, so its moves vary`
      : undefined,
};

/** The whole game, with the readers of `position` and `moves`. */
export const definition = definitionOf<Types>(wholeRules);
