// Written by `npm run generate` from src/games/catalogue.json.
import { headless, type Headless } from '../../../core/headless.js';

import type { Definitions } from '../../../core/verify.js';
import * as tripleTiles from '../../../games/triple-tiles/headless.js';

/** Each game's controller, by id. */
export interface Games {
  'triple-tiles': tripleTiles.HeadlessGame;
}

const definitions: Definitions = {
  'triple-tiles': tripleTiles.definition,
};

const api = headless<Games>(definitions);

/** Starts a game. A bad option throws an error that names it. */
export const createGame: Headless<Games>['createGame'] = api.createGame;

/** Plays a replay again to find its true score. Never rejects. */
export const verifyReplay: Headless<Games>['verifyReplay'] = api.verifyReplay;

export type * from '../../headless-types.js';
export type * from '../../../games/triple-tiles/public-types.js';
