import { fromManifest } from './from-manifest.js';
import { create } from './showcase/dom.js';
import { openBoard } from './stand-in-server.js';
import { at } from './states.js';

/** The stand-in takes any token. A real one is signed by the host's site. */
const TOKEN = `head.${btoa('{"sub":"42"}')}.signature`;

function withServedGames(menu) {
  const gameOf = (label, facts) =>
    create('game-2048', { label, server: openBoard({ facts: { readersOnly: true, ...facts } }) });
  menu.append(gameOf('Morning'), gameOf('Evening', { state: 'closed' }));
  return menu;
}

/** A menu passes its `player-token` on to the games that are on a server's boards. */
export default {
  ...fromManifest('mode-menu', withServedGames),
  title: 'Leaderboard/Readers’ Hub',
  id: 'readers-hub',
  args: { 'no-save': true, seed: 'daily' },
};

export const SignedIn = at(undefined, { 'player-token': TOKEN });
export const SignedOut = {};
