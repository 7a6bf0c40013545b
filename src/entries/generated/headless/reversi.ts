// Written by `npm run generate` from src/games/catalogue.json.
import { headless, type Headless } from '../../../core/headless.js';

import type { Definitions } from '../../../core/verify.js';
import * as gameReversi from '../../../games/reversi/headless.js';

/** Each game's controller, by id. */
export interface Games {
  reversi: gameReversi.HeadlessGame;
}

const definitions: Definitions = {
  reversi: gameReversi.definition,
};

const api = headless<Games>(definitions);

/** Starts a game. A bad option throws an error that names it. */
export const createGame: Headless<Games>['createGame'] = api.createGame;

/** Plays a replay again to find its true score. Never rejects. */
export const verifyReplay: Headless<Games>['verifyReplay'] = api.verifyReplay;

export type * from '../../headless-types.js';
export type * from '../../../games/reversi/public-types.js';
