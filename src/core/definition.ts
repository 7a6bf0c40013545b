import { Controller, type GameDefinition, type Progress } from './controller.js';
import { RealTimeController, type RealTimeRules } from './real-time-controller.js';
import type { GameTypes, Rules } from './rules.js';
import { VersusController, type VersusRules } from './versus-controller.js';

/** Pairs rules with the controller that they call for. */
export function definitionOf<T extends GameTypes>(rules: Rules<T>): GameDefinition<T> {
  function create(options: T['options'], progress?: Progress<T>): Controller<T> {
    if ('advance' in rules)
      return new RealTimeController(rules as RealTimeRules<T>, options, progress);
    if ('isPlayersMove' in rules)
      return new VersusController(rules as VersusRules<T>, options, progress);
    return new Controller(rules, options, progress);
  }
  return { rules, create };
}
