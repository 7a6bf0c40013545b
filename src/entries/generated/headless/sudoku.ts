// Written by `npm run generate` from src/games/catalogue.json.
import { headless, type Headless } from '../../../core/headless.js';

import { definitionOf } from '../../../core/definition.js';
import type { Game } from '../../../core/game.js';
import type { Definitions } from '../../../core/verify.js';
import * as gameSudoku from '../../../games/sudoku/headless.js';

/** Each game's controller, by id. */
export interface Games {
  sudoku: Game<gameSudoku.Types>;
}

const definitions: Definitions = {
  sudoku: definitionOf(gameSudoku.rules),
};

const api = headless<Games>(definitions);

/** Starts a game. A bad option throws an error that names it. */
export const createGame: Headless<Games>['createGame'] = api.createGame;

/** Plays a replay again to find its true score. Never rejects. */
export const verifyReplay: Headless<Games>['verifyReplay'] = api.verifyReplay;

export type * from '../../headless-types.js';
export type * from '../../../games/sudoku/public-types.js';
