// Written by `npm run generate` from src/games/catalogue.json.
import { headless, type Headless } from '../../core/headless.js';
import * as game2048 from '../../games/2048/headless.js';
import * as ballPool from '../../games/ball-pool/headless.js';
import * as tripleTiles from '../../games/triple-tiles/headless.js';
import * as gameReversi from '../../games/reversi/headless.js';
import * as race2048 from '../../games/2048/race/headless.js';

/** Each game's controller, by id. */
export interface Games {
  '2048': game2048.PublicGame;
  'ball-pool': ballPool.PublicGame;
  'triple-tiles': tripleTiles.PublicGame;
  reversi: gameReversi.PublicGame;
  'race-2048': race2048.PublicGame;
}

const api = headless<Games>({
  '2048': game2048.definition,
  'ball-pool': ballPool.definition,
  'triple-tiles': tripleTiles.definition,
  reversi: gameReversi.definition,
  'race-2048': race2048.definition,
});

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
