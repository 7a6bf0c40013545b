import { definitionOf } from '../../core/definition.js';
import type { RealTimeGame } from '../../core/real-time-controller.js';
import { rules, type Types } from './rules.js';

export type HeadlessGame = RealTimeGame<Types>;

export const definition = definitionOf(rules);
