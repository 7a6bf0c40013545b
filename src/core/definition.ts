import type { Controller, GameDefinition, Progress } from './controller.js';
import { RealTimeController, type RealTimeRules } from './real-time-controller.js';
import type { GameTypes, Rules } from './rules.js';
import { turnController } from './versus-controller.js';

/** Pairs rules with the controller that they call for. */
export function definitionOf<T extends GameTypes>(rules: Rules<T>): GameDefinition<T> {
  function create(options: T['options'], progress?: Progress<T>): Controller<T> {
    if ('advance' in rules)
      return new RealTimeController(rules as RealTimeRules<T>, options, progress);
    return turnController(rules, options, progress);
  }
  return { rules, create };
}
