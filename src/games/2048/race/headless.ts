import { definitionOf } from '../../../core/definition.js';
import type { Game } from '../../../core/game.js';
import type { VersusRules } from '../../../core/versus-controller.js';
import { rules, type Types } from './rules.js';

export type HeadlessGame = Game<Types>;

const wholeRules: VersusRules<Types> = {
  ...rules,
  whyUncheckable: () => "the rival's pace is in no replay",
};

export const definition = definitionOf<Types>(wholeRules);
