// The stories that every game has beyond those of states.js, and the stages that they need.
import { nextEvent } from './prepare.js';
import { at } from './states.js';

const begin = (game) => game.play(game.legalMoves()[0]);

export const GAME_STAGES = {
  settings: (game) => game.showSettings(),
  help: (game) => game.showHelp(),
  begun: begin,
  timeUp: (game) => nextEvent(game, 'game-over', begin),
};

export const DAILY = { seed: 'daily', 'first-day': '2026-01-01', attempts: '1', share: true };

export const Settings = at('settings', { choose: 'all' });
export const HowToPlay = at('help');
export const StartScreen = { args: { 'start-screen': true, 'time-limit': '1:30', attempts: '3' } };
export const Clock = at('begun', { 'time-limit': '30' });
