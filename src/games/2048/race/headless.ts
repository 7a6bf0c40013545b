import { definitionOf } from '../../../core/definition.js';
import type { Game } from '../../../core/game.js';
import { rules, type Types } from './rules.js';

export type HeadlessGame = Game<Types>;

export const definition = definitionOf(rules);
