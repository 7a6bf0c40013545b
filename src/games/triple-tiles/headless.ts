import { Controller, type GameDefinition } from '../../core/controller.js';
import type { Game } from '../../core/game.js';
import { layoutOption } from './notation.js';
import { rules, type Types } from './rules.js';

export interface HeadlessGame extends Game<Types> {
  /** The tile ids that, picked in order, clear this deal from its start with no skill. */
  solution(): number[];
}

class TripleTilesController extends Controller<Types> implements HeadlessGame {
  solution(): number[] {
    return [...rules.start(this.options).plan];
  }
}

/** The whole game, with the reader of the `layout` option. */
export const definition: GameDefinition<Types, HeadlessGame> = {
  rules: { ...rules, options: { ...rules.options, layout: layoutOption } },
  create: (options, progress) => new TripleTilesController(rules, options, progress),
};
