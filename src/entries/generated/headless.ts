// Written by `npm run generate` from src/games/catalogue.json.
import { headless, type Headless } from '../../core/headless.js';
import { addGame } from '../../core/add-game.js';
import type { GameTypes, Rules } from '../../core/rules.js';
import { definitionOf } from '../../core/definition.js';
import type { Game } from '../../core/game.js';
import type { Definitions } from '../../core/verify.js';
import * as game2048 from '../../games/2048/headless.js';
import * as ballPool from '../../games/ball-pool/headless.js';
import * as tripleTiles from '../../games/triple-tiles/headless.js';
import * as gameReversi from '../../games/reversi/headless.js';
import * as race2048 from '../../games/2048/race/headless.js';
import * as gameSudoku from '../../games/sudoku/headless.js';

/** Each game's controller, by id. */
export interface Games {
  '2048': game2048.HeadlessGame;
  'ball-pool': ballPool.HeadlessGame;
  'triple-tiles': tripleTiles.HeadlessGame;
  reversi: gameReversi.HeadlessGame;
  'race-2048': race2048.HeadlessGame;
  sudoku: Game<gameSudoku.Types>;
}

const definitions: Definitions = {
  '2048': game2048.definition,
  'ball-pool': ballPool.definition,
  'triple-tiles': tripleTiles.definition,
  reversi: gameReversi.definition,
  'race-2048': race2048.definition,
  sudoku: definitionOf(gameSudoku.rules),
};

const api = headless<Games>(definitions);

/** Makes a game of your own known to `createGame` and `verifyReplay`. Throws the cause if it cannot. */
export function registerGame<T extends GameTypes>(game: Rules<T> | { rules: Rules<T> }): void {
  addGame(definitions, game);
}

/** Starts a game. A bad option throws an error that names it. */
export const createGame: Headless<Games>['createGame'] = api.createGame;

/** Plays a replay again to find its true score. Never rejects. */
export const verifyReplay: Headless<Games>['verifyReplay'] = api.verifyReplay;

export type * from '../headless-types.js';
export type * from '../../games/2048/public-types.js';
export type * from '../../games/ball-pool/public-types.js';
export type * from '../../games/triple-tiles/public-types.js';
export type * from '../../games/reversi/public-types.js';
export type * from '../../games/2048/race/public-types.js';
export type * from '../../games/sudoku/public-types.js';
