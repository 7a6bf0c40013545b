import { createGame } from '../../../lib/headless.js';

/** Plays a run with its first legal move each time, and ends it after some moves if it lasts. */
export function play(id, { options }, moves = Infinity) {
  const game = createGame(id, options);
  for (let made = 0; made < moves && !game.outcome; made++) game.play(game.legalMoves()[0]);
  if (!game.outcome) game.end();
  return game;
}

/** Drops a ball each second, all over the pool, until the time is up or the pool is full. */
export function playPool({ options }, seconds) {
  const game = createGame('ball-pool', options);
  for (let second = 0; second < seconds && !game.outcome; second++) {
    game.play({ drop: 30 + ((second * 137) % 340) });
    game.advance(1000);
  }
  game.end();
  return game;
}
