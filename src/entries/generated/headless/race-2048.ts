// Written by `npm run generate` from src/games/catalogue.json.
import { headless, type Headless } from '../../../core/headless.js';

import type { Definitions } from '../../../core/verify.js';
import * as race2048 from '../../../games/2048/race/headless.js';

/** Each game's controller, by id. */
export interface Games {
  'race-2048': race2048.HeadlessGame;
}

const definitions: Definitions = {
  'race-2048': race2048.definition,
};

const api = headless<Games>(definitions);

/** Starts a game. A bad option throws an error that names it. */
export const createGame: Headless<Games>['createGame'] = api.createGame;

/** Plays a replay again to find its true score. Never rejects. */
export const verifyReplay: Headless<Games>['verifyReplay'] = api.verifyReplay;

export type * from '../../headless-types.js';
export type * from '../../../games/2048/race/public-types.js';
