import { fromManifest } from './from-manifest.js';
import { nextEvent } from './prepare.js';
import { openMatchBoard } from './stand-in-match.js';
import { at } from './states.js';

function withServer(game, { match }) {
  game.server ??= openMatchBoard(match);
  return game;
}

/** Two people at one board. A stand-in in the page plays the server and the friend. */
export default {
  ...fromManifest('game-reversi', withServer),
  title: 'Leaderboard/Match',
  args: { 'no-save': true },
  parameters: { stages: { begun: (game) => nextEvent(game, 'game-match', () => game.start()) } },
};

const begun = (facts) => at('begun', {}, { match: { facts } });
const listed = (opponent, turn) => ({ runId: opponent, seat: 0, turn, isFull: true, opponent });

export const Fresh = {};
export const Waiting = begun({ isFull: false, invite: 'm1', deadline: null, names: [null, null] });
export const YourTurn = begun();
export const FriendAway = begun({ present: [true, false], moves: ['f5', 'd6'], version: 2 });
export const Resigned = begun({ endedBy: 'resign', winner: 0, turn: null, deadline: null });
export const OpenMatches = at(
  undefined,
  {},
  { match: { matches: [listed('Bot 1', 0), listed('Bot 2', 1)] } },
);
