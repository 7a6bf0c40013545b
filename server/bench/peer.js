// boardgame.io's server with our rules of Reversi, to measure matches against.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { createGame } from '../../lib/headless.js';

const require = createRequire(resolve(process.env.BOARDGAME_IO, 'index.js'));
const { INVALID_MOVE } = require('boardgame.io/core');
const { Server } = require('boardgame.io/server');

const { rules, options, state } = createGame('reversi', { opponent: 'human' });

const reversi = {
  name: 'reversi',
  disableUndo: true,
  setup: () => state,
  moves: {
    place: ({ G }, move) => rules.play(G, rules.readMove(move, options), options) ?? INVALID_MOVE,
  },
  turn: { maxMoves: 1, order: { first: () => 0, next: ({ G }) => rules.turnOf(G, options) } },
  endIf: ({ G }) => rules.outcome(G, options) && { winner: rules.winnerOf(G, options) },
};

const listener = Server({ games: [reversi], origins: [] }).app.listen(0, '127.0.0.1', () =>
  console.log(JSON.stringify({ url: `http://127.0.0.1:${listener.address().port}` })),
);
